# O texto entre crases é algo para digitar; o "!" vira o prefixo do canal.
duelo:
  title: Duelo de Magos
  points: "{{.Amount}} PV"
  mage: "{{.Name}}"
  mage_of_school: "{{.Name}}, escola: {{.School}}"
  turns:
    one: "{{.Count}} turno"
    other: "{{.Count}} turnos"

  turn: "{{.Mage}}: {{.Line}}"
  notation:
    copy: "COPIA({{.Spells}})"
    losses: "[{{.Losses}}]"
    shield: "[def {{.Turns}} {{.Mage}}]"
    cancelled: "[{{.Mage}} {{.Turns}} def*]"
  note:
    skipped:
      one: "{{.Spells}} não valeu: COPIA encerra o turno"
      other: "{{.Spells}} não valeram: COPIA encerra o turno"
    by_clock: o tempo acabou, então valeram os comandos guardados
    wrong_claim: os PV que você escreveu estavam errados, e a jogada vale
    fallen:
      one: "{{.Mages}} caiu"
      other: "{{.Mages}} caíram"
  held:
    one: "{{.Mage}}, guardei {{.Held}}. Falta 1 comando; ou use `!FIM` para jogar o turno assim."
    other: "{{.Mage}}, guardei {{.Held}}. Faltam {{.Count}} comandos; ou use `!FIM` para jogar o turno assim."
  held_dropped: "{{.Mage}}, seus comandos guardados ficaram sem alvo. Jogue o turno de novo."
  left:
    resigned: "{{.Mage}} desiste"
    timed_out: "O tempo de {{.Mage}} acabou"
    removed: "{{.Mage}} está fora"
  life_set: "{{.Mage}} agora tem {{.Life}} PV"
  news:
    last: "{{.Line}}."
    play_on: "{{.Line}}"

  state:
    mage: "{{.Mage}} tem {{.Effects}}"
    poison: "veneno ×{{.Stacks}}"
    history: "COPIA repetiria {{.Spells}}"
    held: "guardado: {{.Held}}"
    to_move:
      one: "vez de {{.Mage}}"
      other: "vez de {{.Mage}}, com {{.Count}} comandos"
  effect:
    shield:
      one: escudo por mais 1 turno
      other: "escudo por mais {{.Count}} turnos"
    bomb: "BOMBA +{{.Bonus}}"
    commands: "{{.Granted}} comandos no próximo turno"
  menu:
    draft: "Seu turno até aqui: {{.Commands}} ({{.Used}} de {{.Granted}}). Nada é jogado até você confirmar."
    confirm: Confirmar

  # Os turnos contam os dos dois magos.
  hint:
    wins_now: "`{{.Move}}` vence agora."
    wins: "`{{.Move}}` é vitória forçada em até {{.Turns}}, contando os dos dois magos."
    holds: "Seu oponente tem vitória forçada em até {{.Turns}}, contando os dos dois magos; `{{.Move}}` é o que resiste por mais tempo."
    lost: "Jogue o que jogar, seu oponente pode vencer até o próximo turno. `{{.Move}}` serve tanto quanto outro."
    open: "Ninguém força a vitória em até {{.Turns}}, e `{{.Move}}` não entrega nenhuma nesse prazo."
    guess: "`{{.Move}}` parece bom. É um palpite, não uma prova."
  analysis:
    start: "No turno {{.Turn}}, {{.Mage}} tinha vitória forçada em até {{.Turns}}, contando os dos dois magos.{{if .Unproved}} Turnos sem nada provado: {{.Unproved}}.{{end}}"
    open: "No turno {{.Turn}}, nenhum mago forçava a vitória em até {{.Turns}}.{{if .Unproved}} Turnos sem nada provado: {{.Unproved}}.{{end}}"
    turned: "{{.Mage}} tinha vitória forçada em até {{.Had}} com {{.Move}}, e deu a {{.Foe}} uma em até {{.Left}}"
    fell: "{{.Mage}} tinha vitória forçada em até {{.Had}} com {{.Move}}, e em vez disso caiu"
    missed: "{{.Mage}} tinha vitória forçada em até {{.Had}} com {{.Move}}, e ficou sem nenhuma em até {{.Searched}}"
    drawn: "{{.Mage}} podia vencer com {{.Move}}, e em vez disso o duelo empatou"
    needless: "{{.Mage}} caiu, quando {{.Move}} não dá a {{.Foe}} vitória forçada em até {{.Safe}}"
    delayed: "{{.Mage}} podia vencer na hora com {{.Move}}"
    allowed: "{{.Mage}} deu a {{.Foe}} vitória forçada em até {{.Left}}; {{.Move}} não dá nenhuma em até {{.Safe}}"

  why:
    last_alive: ninguém mais ficou de pé
    nobody_alive: todos caíram, e a vitória é de quem jogou por último
    turn_limit:
      one: sem decisão após 1 turno
      other: "sem decisão após {{.Count}} turnos"
    left_early: nem todos os magos tinham jogado

  refused:
    no_analysis: "só dá para analisar turnos com dois magos vivos, de até {{.Max}} PV cada, e este duelo não tem nenhum."
    over: o duelo acabou.
    out: você está fora deste duelo.
    not_your_turn: "é a vez de {{.Mover}}."
    no_command: "não dá para passar a vez: um turno precisa de um comando, como `!ATAQUE`. `!BOMBA` não custa nada nem fere ninguém."
    question: "isso parece uma pergunta, então nada foi jogado. `!{{.Spell}}` joga, e `!AJUDA {{.Spell}}` explica."
    negation: "isso parece um “não”, então nada foi jogado. Digite só o comando que você quer, como `!{{.Spell}}`."
    one_or_two: "isso pode ser um comando ou dois, então nada foi jogado. Digite `!{{.First}}`, ou `!{{.First}} {{.Second}}` para os dois."
    too_many:
      one: "você tem 1 comando neste turno, não {{.Given}}. Nada foi jogado."
      other: "você tem {{.Count}} comandos neste turno, não {{.Given}}. Nada foi jogado."
    too_many_held:
      one: "já guardei {{.Held}}, e só resta 1 comando. Nada foi acrescentado."
      other: "já guardei {{.Held}}, e só restam {{.Count}} comandos. Nada foi acrescentado."
    unknown_word: "“{{.Word}}” não é um comando nem um mago desta mesa. Nada foi jogado."
    after_done: "`!FIM` encerra o turno, então nenhum comando vem depois. Nada foi jogado."
    target_needed: "indique o alvo, como em `!{{.Spell}} {{.Example}}`. Seus oponentes: {{.Targets}}."
    bad_target: "{{.Target}} não é um oponente vivo. Você pode mirar em {{.Targets}}."
    takes_no_target: "{{.Spell}} não tem alvo. Nada foi jogado."
    one_target: "{{.Spell}} tem um alvo só. Nada foi jogado."
    same_name: dois magos têm esse nome. Use a abreviação.
    nothing_to_copy: não há nada para COPIA repetir.
    wrong_copy: "COPIA repetiria {{.Spells}}, não o que você disse. Nada foi jogado."
    name: "um nome começa com letra ou algarismo e não tem colchetes, como em `!MAGO Bolts of Samhain (BoS)`."
    life: "a vida vai de 0 a {{.Max}} PV."
    name_length: "um nome tem no máximo {{.Max}} caracteres."
    abbreviation: "a abreviação vai entre parênteses e tem de 1 a {{.Max}} letras ou algarismos, começando por letra, como em `!MAGO Bolts of Samhain (BoS)`."

  judge:
    fault:
      wrong_totals: "{{.Mage}} escreveu {{.Claimed}}, mas os PV eram {{.Expected}}."
      wrong_totals_again: "{{.Mage}} escreveu {{.Claimed}}, mas a conta dos próprios jogadores dava {{.Expected}} (na verdade, {{.True}})."
      wrong_damage: "{{.Mage}} escreveu {{.Claimed}} de dano para {{.Spell}}, mas foi {{.Action}}."
      wrong_bonus: "{{.Mage}} escreveu +{{.Claimed}} para {{.Spell}}, mas o bônus era +{{.Bonus}}."
      out_of_turn: "{{.Mage}} jogou na vez de {{.Mover}}."
      too_many_commands: "{{.Mage}} deu {{.Given}} comandos tendo direito a {{.Granted}}."
      wrong_copy: "{{.Mage}} copiou {{.Named}}, mas os últimos comandos eram {{.History}}."
      nothing_to_copy: "{{.Mage}} usou COPIA sem ter o que repetir."
      bad_target: "{{.Mage}} não indicou um oponente vivo como alvo."
      unreadable: "A jogada de {{.Mage}} tem palavras que não são comandos nem magos da mesa."
      no_command: "{{.Mage}} não disse nenhum comando, então a jogada foi deduzida dos PV."
      after_end: "{{.Mage}} jogou depois do fim do duelo."
      after_death: "{{.Mage}} jogou depois de ter caído."
    followed: "{{.Fault}} O jogo seguiu a partir dela, então vale como foi jogada."
    dropped: "{{.Fault}} A jogada não valeu."
    note:
      edited: "A jogada de {{.Mage}} está em uma mensagem que foi editada depois."
      skipped: "{{.Note}}."
      guessed: "A linha “{{.Quote}}”, de {{.Mage}}, foi lida como {{.Commands}}."
      passed_over: "A linha “{{.Quote}}”, de {{.Mage}}, foi tratada como conversa."
      refused: "O bot não jogou a linha “{{.Quote}}”, de {{.Mage}}."
      not_totals: "Os números da linha “{{.Quote}}”, de {{.Mage}}, não foram lidos como PV."
      order: "{{.Mage}} escreve primeiro os PV de {{.First}}. Este relatório segue a ordem da mesa."
      start: "Ninguém disse os PV iniciais. As contas batem com um início em {{.Life}}."
      resent: "{{.Mage}} enviou “{{.Quote}}” de novo. A jogada conta uma vez só."
      resigned_in_words: "{{.Mage}} desistiu, dizendo “{{.Quote}}”."
      held: "{{.Mage}} deu {{.Held}} e ainda tem comandos, então esse turno não foi jogado."
      played_on: "O duelo já tinha acabado, mas não pela conta dos jogadores, e eles continuaram."
      bot_differs: "O bot mostrou {{.Shown}} aqui. Ele tinha outros ajustes, ou a moderação interveio; a transcrição do duelo é o melhor registro."
      resigned: "{{.Mage}} desistiu."
      undone: "Os jogadores desfizeram o último turno."

  help:
    goal: "Duelo de Magos: cada mago diz um comando por turno, e vence o último que tiver pontos de vida (PV). `!DUELO` desafia qualquer um, `!ENTRAR` aceita, e quem aceita joga primeiro."
    spells: "`!ATAQUE` 1 de dano · `!FURIA` 3 em todos, até em você · `!VENENO` dano crescente · `!DEFESA` escudo por {{.Shield}}, custa 1 · `!DUPLO` mais um comando no próximo turno · `!BOMBA` +1 no próximo comando · `!MULTI` o próximo comando atinge todos · `!CANCELA` anula efeitos, custa {{.CancelCost}} · `!COPIA` repete os dois últimos comandos"
    copy_ends_turn: COPIA encerra o turno
    copy_goes_on: COPIA conta como um comando
    settings: "Duelo de Magos, regras “{{.Preset}}”: CANCELA custa {{.CancelCost}} · {{.CopyRule}} · o escudo dura {{.Shield}} · empate após {{.MaxTurns}} turnos · amistosos começam com {{.Life}} PV · ranqueados começam com os seus PV permanentes ({{.Entry}} no início), e quem vence toma 1 de cada perdedor que tenha mais de {{.MinLife}}{{if .RankedPerDay}} · ranqueados por dia entre os mesmos magos: {{.RankedPerDay}}{{end}}"
  explain:
    attack: "`!ATAQUE` (`!ATTACK`): 1 de dano em um oponente. Se houver vários, diga qual: `!ATAQUE BoS`."
    fury: "`!FURIA` (`!FURY`): 3 de dano em todos os magos, até em você. Se ninguém ficar de pé, você vence."
    poison: "`!VENENO` (`!POISON`): o primeiro do duelo causa 1 de dano em todos, menos em você. O segundo causa 1 em todos, até em você, o terceiro 2, e assim por diante: “veneno ×3” quer dizer que o próximo causa 3."
    defend: "`!DEFESA` (`!DEFEND`): custa 1 PV. Você não sofre dano no resto deste turno e por mais {{.Shield}}, jogue quem jogar. Custos continuam sendo pagos, e CANCELA quebra o escudo."
    double: "`!DUPLO` (`!DOUBLE`): seu próximo turno tem um comando a mais, como em `!FURIA ATAQUE`. É cumulativo, até {{.MaxCommands}} comandos por turno; os que sobram se perdem."
    bomb: "`!BOMBA` (`!BOMB`): +1 no seu próximo comando que não seja BOMBA nem MULTI: mais 1 de dano, de turno de escudo ou de comando do DUPLO. É cumulativo."
    multi: "`!MULTI`: seu próximo comando que não seja BOMBA nem MULTI atinge todos os magos, até você: todos sofrem o dano, ou todos ganham o escudo ou os comandos do DUPLO."
    cancel: "`!CANCELA` (`!CANCEL`): custa {{.CancelCost}} PV. Anula escudo, BOMBA, MULTI e DUPLO de todos os magos, e deixa COPIA sem o que repetir. A contagem do veneno continua."
    copy: "`!COPIA` (`!COPY`): repete os dois últimos comandos do duelo, do mais antigo ao mais novo, como se você os tivesse dito. Você pode citá-los, `!COPIA(duplo, furia)`, e dar um alvo, `!COPIA BoS`. Aqui {{.CopyRule}}."
    done: "`!FIM` (`!DONE`): depois de DUPLO, joga os comandos que você já deu e abre mão dos outros."
    mage: "`!MAGO Bolts of Samhain (BoS)` (`!MAGE`): dá nome ao seu mago, com até {{.MaxName}} caracteres e uma abreviação de até {{.MaxShort}}. A escola pode vir depois da abreviação."
    school: "`!ESCOLA Necromancia` (`!SCHOOL`): define a escola do seu mago, que aparece no `!PERFIL` e não muda nenhuma regra. `!ESCOLA -` a remove."
  summary:
    attack: 1 de dano em um oponente
    fury: 3 de dano em todos os magos, até em você
    poison: Dano que cresce a cada vez que é lançado
    defend: Pague 1 PV por um escudo
    double: Um comando a mais no seu próximo turno
    bomb: +1 no seu próximo comando
    multi: Seu próximo comando atinge todos os magos
    cancel: Anule escudo, BOMBA, MULTI e DUPLO de todos
    copy: Repita os dois últimos comandos do duelo
    done: Jogue o turno com os comandos já dados
    mage: "Dê nome ao seu mago: Bolts of Samhain (BoS)"
    school: Escolha a escola do seu mago
