# O texto entre crases é algo para digitar; o "!" vira o prefixo do canal.
and: "{{.First}} e {{.Last}}"
to: "{{.Who}}, {{.What}}"
pong: Pong!
fault: "Algo deu errado do meu lado. `!ESTADO` mostra como está o duelo."
resumed: Voltei.
summary_line: "{{.Players}}, {{.Kind}} {{.State}}"

time:
  days:
    one: "{{.Count}} dia"
    other: "{{.Count}} dias"
  hours:
    one: "{{.Count}} h"
    other: "{{.Count}} h"
  minutes:
    one: "{{.Count}} min"
    other: "{{.Count}} min"
  seconds:
    one: "{{.Count}} s"
    other: "{{.Count}} s"

kind:
  ranked: duelo ranqueado
  friendly: duelo amistoso

challenge:
  anyone: "{{.Opener}} desafia qualquer um para um {{.Kind}}"
  invited: "{{.Opener}} desafia {{.Invited}} para um {{.Kind}}"
  rematch: "{{.Opener}} pede revanche a {{.Invited}}, com os lados trocados, em {{.Kind}}"
  table: "{{.Opener}} abre uma mesa de {{.Seats}} para um {{.Kind}}"
  joined: "{{.Who}} senta à mesa"
  left: "{{.Who}} sai da mesa"
  how_anyone: "`!ENTRAR` para aceitar, `!RECUSAR` para retirar, `!AJUDA` para aprender"
  how_invited: "`!ENTRAR` para aceitar, `!RECUSAR` para recusar, `!AJUDA` para aprender"
  how_table: "`!ENTRAR` para sentar (lugares livres: {{.Free}}), `!RECUSAR` para sair; {{.Opener}} pode `!COMEÇAR` antes ou desfazer a mesa"
  expires: "expira em {{.Time}}"
  declined: "{{.Who}} recusa o desafio."
  withdrawn: "{{.Who}} retira o desafio."
  expired: "O desafio de {{.Who}} expirou."

unranked:
  because: "Este duelo é amistoso: {{.Reason}}."
  guest: "{{.Who}} não fez login em uma conta"
  busy: "{{.Who}} está em um duelo ranqueado em outro canal"
  daily_limit:
    one: estes jogadores já fizeram o duelo ranqueado do dia
    other: "estes jogadores já fizeram os {{.Count}} duelos ranqueados do dia"

clock:
  warning: "{{.Who}}, você ainda tem {{.Time}} para jogar."
  left: "tempo restante: {{.Time}}"
  limits: "tempo por turno: {{.Turn}} · para aceitar um desafio: {{.Challenge}}"
  unlimited: sem limite

verdict:
  won: "{{.Winner}} vence: {{.Why}}."
  draw: "Empate: {{.Why}}."
  called_off: "O duelo foi cancelado: {{.Why}}."
  stakes: "Totais permanentes: {{.Balances}}."
  balance: "{{.Who}} {{.Points}} ({{.Change}})"
  rematch: "`!REVANCHE` troca os lados."
why:
  abandoned: ele foi abandonado
  stranded: passei dias sem alcançar este canal

status:
  none: "Não há duelo em andamento. `!DUELO` abre um."
  last_won: "O último foi {{.Players}}, vencido por {{.Winner}}."
  last_draw: "O último foi {{.Players}}, um empate."
  last_called_off: "O último foi {{.Players}}, cancelado."

undo:
  turn: "o último turno de {{.Who}}"
  unfinished: "o turno incompleto de {{.Who}}"
  asked: "{{.Who}} pede para desfazer {{.What}}. {{.Waiting}}: `!DESFAZER` para concordar, `!RECUSAR` para negar. O relógio continua."
  agreed: "{{.Who}} concorda em desfazer {{.What}}. {{.Waiting}}: `!DESFAZER` para concordar, `!RECUSAR` para negar."
  done: "Desfeito: {{.What}} {{.State}}"
  declined: "{{.Who}} diz que não, e nada é desfeito."

profile:
  plays_as: "{{.Who}} joga como {{.Character}}"
  changed: "{{.Who}} agora joga como {{.Character}}."
  changed_next: "{{.Who}} vai jogar como {{.Character}}, a partir do próximo duelo."
  position: "{{.Position}}º no ranking"
  wins:
    one: "{{.Count}} vitória"
    other: "{{.Count}} vitórias"
  losses:
    one: "{{.Count}} derrota"
    other: "{{.Count}} derrotas"
  draws:
    one: "{{.Count}} empate"
    other: "{{.Count}} empates"
ranking:
  empty: "Ninguém terminou um duelo ranqueado aqui ainda. `!DUELO` abre um."
  top: "Ranking: {{.Rows}}"
  row: "{{.Position}}º {{.Who}}: {{.Record}}"
  named: "{{.Nick}} como {{.Character}}"

config:
  show: "Em vigor aqui: {{.Settings}}. Para mudar: `!CONFIGURAR relogio 5m`; veja `!AJUDA configurar`."
  set_here: "Salvo para este canal. Em vigor aqui: {{.Setting}}"
  set_society: "Salvo para o servidor inteiro. Em vigor aqui: {{.Setting}}"
  no_role: nenhum
  all_channels: todos

terminal:
  title: "duelbot: duas pessoas podem dividir este teclado, como {{.First}} e {{.Second}}."
  start: "Digite `!DUELO`, aperte Tab para trocar de jogador e digite `!ENTRAR`. Daí em diante o prompt acompanha a vez. `!AJUDA` ensina o jogo."
  keys: "`Bia> !ENTRAR` fala como outra pessoa. Ctrl-D sai, e o duelo espera a próxima vez."

button:
  accept: Aceitar
  decline: Recusar
  withdraw: Retirar
  start: Começar já
  agree: Concordar
  rematch: Revanche
  back: Voltar
  pick: Escolha o primeiro comando.

refused:
  store: não consegui salvar isso, então nada mudou. Tente de novo daqui a pouco.
  too_fast: são comandos demais. Vou ignorar os seus por um tempo, mas não as suas jogadas válidas.
  too_long: "essa linha passa de {{.Max}} caracteres."
  unknown: "não conheço esse comando. Tente `!AJUDA`."
  near_miss: "você quis dizer {{.Command}}?"
  no_topic: "não conheço esse comando. `!AJUDA` lista todos."
  in_private: use esse comando no canal do duelo.
  no_society: peça isso no canal de um servidor, pois cada servidor tem os seus jogadores.
  channel: neste canal não há duelos.
  moderators_only: só moderadores podem fazer isso.
  admins_only: só administradores podem fazer isso.
  duel_usage: "tente `!DUELO`, `!DUELO nick`, `!DUELO amistoso`, ou `!DUELO 3` para uma mesa de até {{.Max}}."
  self: você não pode se desafiar.
  referee: "eu só marco os pontos. `!DUELO` desafia qualquer um aqui."
  cooldown: "seu último desafio expirou. Você pode fazer outro em {{.Wait}}."
  busy: "já há um duelo aqui: {{.Players}}. Espere o fim, ou use outro canal."
  challenge_open: "{{.Opener}} já tem um desafio aberto. `!ENTRAR` aceita."
  challenge_pending: "o desafio de {{.Opener}} ainda está aberto."
  no_challenge: "não há desafio aberto. `!DUELO` abre um."
  no_duel: "não há duelo em andamento. `!DUELO` abre um."
  started: "o duelo já começou. `!DESISTIR` sai dele."
  not_started: "o duelo ainda não começou. Ele começa quando todos disserem `!ENTRAR`."
  not_accepted: aguarde alguém aceitar o desafio.
  join_first: "você não joga primeiro, então aceite com `!ENTRAR`."
  seated: você já tem um lugar.
  not_invited: "este desafio é para {{.Invited}}."
  not_yours: "só {{.Opener}} pode retirar este desafio."
  opener_only: "só {{.Opener}} pode começar antes."
  alone: ninguém mais entrou ainda.
  spectator: você não está neste duelo.
  seat_guarded: esse lugar é de quem sentou com este nick. Se foi você, faça login de novo ou volte pelo mesmo user@host.
  not_awaited: "o duelo espera por {{.Who}}."
  dropped: "não foi jogado: {{.Moves}}."
  stale: "esse botão expirou. `!ESTADO` traz botões novos."
  no_last_duel: "ainda não houve duelo aqui. `!DUELO` abre um."
  not_in_last_duel: "você não estava no último duelo. `!DUELO` abre um novo."
  nothing_to_undo: não há turno para desfazer.
  undo_waiting: "o pedido para desfazer espera por {{.Who}}."
  no_player: não conheço nenhum jogador com esse nome aqui.
  short_is_command: "{{.Short}} é uma palavra de comando. Escolha outra abreviação."
  language_usage: "diga `!IDIOMA pt-BR` ou `!IDIOMA en`."
  no_setting: "esse ajuste não existe. `!CONFIGURAR` lista todos."
  setting_value: "{{.Setting}} aceita: {{.Allowed}}"
  role_usage: "mencione um cargo, como em `!CONFIGURAR moderador @Juízes`."
  channels_usage: "mencione os canais, como em `!CONFIGURAR canais #duelos`, ou diga `!CONFIGURAR canais todos`."

help:
  hint: "`!AJUDA` lista as jogadas"
  commands: "E também: {{.Commands}}. `!AJUDA {{.Example}}` explica qualquer comando, e os nomes em português e em inglês valem sempre."

explain:
  duel: "`!DUELO` (`!DUEL`) desafia qualquer um, e `!DUELO nick` um jogador só. `!DUELO 3` abre uma mesa de 3 (até {{.MaxSeats}}). Acrescente `amistoso` para não valer ranking."
  join: "`!ENTRAR` (`!JOIN`) aceita um desafio ou pega um lugar na mesa. Em um duelo de dois, fazer a primeira jogada também aceita."
  start: "`!COMEÇAR` (`!START`) deixa quem abriu a mesa começar com quem já sentou."
  decline: "`!RECUSAR` (`!DECLINE`) recusa ou retira um desafio, sai de uma mesa que não começou, ou nega um pedido para desfazer."
  status: "`!ESTADO` (`!STATUS`) mostra o duelo: vida, efeitos, de quem é a vez e o tempo que resta."
  resign: "`!DESISTIR` (`!RESIGN`) tira você do duelo, como derrota. Antes de todos terem jogado, cancela o duelo."
  undo: "`!DESFAZER` (`!UNDO`) pede para voltar o último turno. Os outros concordam dizendo o mesmo; uma jogada ou `!RECUSAR` encerra o pedido."
  rematch: "`!REVANCHE` (`!REMATCH`) desafia de novo os jogadores do último duelo deste canal, com os lados trocados."
  profile: "`!PERFIL` (`!PROFILE`) mostra os seus números, e `!PERFIL nick` os de outra pessoa. Só duelos ranqueados contam."
  ranking: "`!RANKING` mostra os dez melhores deste servidor ou desta rede."
  help: "`!AJUDA` (`!HELP`) ensina o jogo em três linhas, e `!AJUDA desistir` explica um comando."
  rules: "`!REGRAS` (`!RULES`) mostra os ajustes e os limites de tempo em vigor."
  ping: "`!PING` confere se estou ouvindo."
  language: "`!IDIOMA en` (`!LANGUAGE`) define o idioma deste canal: `pt-BR` ou `en`. Para moderadores."
  config: "`!CONFIGURAR` (`!CONFIG`) lista os ajustes, `!CONFIGURAR relogio 5m` muda um e `!CONFIGURAR relogio padrao` o restaura. No Discord vale para o servidor inteiro, a menos que você acrescente `aqui`. Um duelo em andamento mantém as regras. Para administradores."

summary:
  duel: Desafie alguém, ou qualquer um, para um duelo
  join: Aceite o desafio, ou pegue um lugar
  start: Comece a sua mesa com quem já sentou
  decline: Recuse ou retire um desafio, ou negue um pedido para desfazer
  status: Mostre o duelo deste canal
  resign: Desista do duelo
  undo: Peça para desfazer o último turno, ou concorde
  rematch: Repita o último duelo com os lados trocados
  profile: Mostre os números de um jogador
  ranking: Mostre os melhores jogadores deste servidor
  help: Aprenda o jogo, ou um comando
  rules: Mostre os ajustes em vigor
  ping: Confira se o bot está ouvindo
  language: Defina o idioma deste canal
  config: Mostre ou mude os ajustes deste servidor

param:
  opponent: O único jogador que pode aceitar
  seats: Quantos jogam
  friendly: Não vale ranking
  player: De quem mostrar os números
  command: O comando a explicar
  language: O idioma deste canal
  setting: O que mudar
  value: O novo valor, ou "padrao"
  role: O cargo, para o ajuste moderador
  here: Mude só este canal
  more: Um alvo, ou mais comandos
  name: O nome
