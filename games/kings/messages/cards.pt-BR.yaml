# A machine translation of cards.en.yaml.
kings:
  cards:
    deck_help: "Um baralho é uma lista digitada: `rei: Ignis`, linhas como `3 Cinder Imp` e as cartas de suporte sob `Suporte`. Em uma só linha, ponha `;` entre as cartas. `-1 Cinder Imp` tira uma cópia, e `suporte 1 Almanac` põe uma carta no suporte."
    deck_size: "{{.Main}} {{if eq .Main 1}}carta{{else}}cartas{{end}}, {{.Support}} de suporte"
    more: "e mais {{.Number}}"
    no_name: "diga o nome de uma carta, ou parte dele."
    ambiguous: "“{{.Name}}” pode ser: {{.Cards}}."
    unknown_name: "nenhuma carta aqui se chama “{{.Name}}”."
    unknown_near: "nenhuma carta aqui se chama “{{.Name}}”. Você quis dizer {{.Near}}?"
    unknown_several: "nenhuma carta aqui se chama “{{.Name}}”. Você quis dizer uma destas? {{.Near}}."

    note:
      guess: "“{{.Name}}” como {{.Card}}"
      guesses: "Entendi {{.Cards}}."
      title: "Entendi “{{.Name}}” como o título da lista, e não como uma carta."

    contents:
      king: "Rei: {{.Cards}}"
      main: "Principal ({{.Size}}): {{.Cards}}"
      support: "Suporte ({{.Size}}): {{.Cards}}"

    problem:
      no_king: "o baralho não tem rei. Acrescente uma linha como `rei: Ignis`."
      main_size: "o baralho principal tem {{.Size}} cartas, e precisa de exatamente {{.Needed}}."
      support_size: "o baralho de suporte precisa de exatamente {{.Needed}}, e tem {{.Size}}."
      support_copies: "{{.Card}}: {{.Copies}} cópias no baralho de suporte, que não pode repetir cartas."
      copies: "{{.Card}}: {{.Copies}} cópias, somando principal e suporte, e o máximo é {{.Max}}."
      deck_limit: "{{.Card}}: {{.Copies}} cópias, somando principal e suporte, e seu Limite no deck é {{.Max}}."
      king_lock: "{{.Card}} só entra no baralho de {{.King}}."
      element_lock: "{{.Card}} exige um rei com {{.Elements}}."
      support_only: "{{.Card}} só pode ficar no baralho de suporte."

    refused:
      empty: "não há um baralho aí. Mande linhas como `rei: Ignis` e `3 Cinder Imp`."
      unreadable: "a linha {{.Line}} não cita nenhuma carta que eu conheça. Mande linhas como `rei: Ignis` e `3 Cinder Imp`."
      too_long: "na linha {{.Line}} isto já é longo demais para um baralho."
      bad_count: "a linha {{.Line}} pede cópias demais."
      unreadable_count: "a linha {{.Line}} tem “{{.Cell}}” no lugar da quantidade. Escreva ali um número inteiro."
      no_count: "a linha {{.Line}} não diz a quantidade de “{{.Cell}}”. Escreva um número, ou 0 para deixar a carta de fora."
      unknown_column: "a linha {{.Line}} tem “{{.Cell}}” na coluna {{.Column}}, e não sei o que essa coluna significa. Chame-a de `Principal` ou `Suporte`, ou apague-a."
      unknown_section: "a linha {{.Line}} põe uma carta em “{{.Cell}}”, que não é uma parte do baralho. Escreva `Principal` ou `Suporte`."
      not_in_deck: "a linha {{.Line}} tira mais cópias de “{{.Name}}” do que o baralho tem."
      illegal: "esse baralho não pode ser usado: {{.Problems}}"
      casual_size: "mesmo um baralho casual precisa de {{.Min}} cartas no baralho principal, e pode ter {{.Max}} cartas ao todo."

    typed: "{{.Kind}} ({{.Elements}})"
    stats: "{{.Damage}} {{.Power}}/{{.Life}}"
    evolves: "Evolui para {{.Name}}"
    ability: "{{.Head}}: {{.Effects}}"
    limited: "{{.Ability}} ({{.Limits}})"
    per_turn: "Turno {{.N}}"
    per_game: "Jogo {{.N}}"
    extra_cost: "Custo extra: {{.Cost}}"
    has_name: "Tem o nome “{{.Name}}”"
    sure_play: "Jogada garantida"
    sure_in: "IN garantido"
    king_lock: "Exclusiva do rei: {{.Name}}"
    element_lock: "Exclusiva do elemento: {{.Elements}}"
    deck_limit: "Limite no deck {{.N}}"
    support_only: "Só no suporte"

    kind:
      king: "rei"
      unit: "unidade"
      normal: "magia normal"
      field: "magia de campo"
      counter: "contramagia"

    brief:
      normal: "magia"
      field: "campo"
      counter: "contramagia"

    element:
      fire: "fogo"
      water: "água"
      wind: "vento"
      thunder: "trovão"
      light: "luz"
      dark: "trevas"
      wild: "curinga"
      neutral: "neutro"

    damage:
      sword: "espada"
      star: "estrela"
      pierce: "perfuração"

    bonus:
      all: "todo dano"
      sword: "dano físico"
      star: "dano mágico"
      pierce: "dano de perfuração"

    pile:
      castle: "castelo"
      damage: "pilha de dano"
      discard: "pilha de descarte"
      hand: "mão"

    join:
      compound: "{{.First}}/{{.Rest}}"
      both: "{{.First}} e {{.Rest}}"
      either: "{{.First}} ou {{.Rest}}"
      list: "{{.First}}, {{.Rest}}"
      then: "{{.First}}, depois {{.Rest}}"

    cost:
      self_take: "Autossacrifício"
      any_element: "(qualquer elemento)"
      take: "Sacrifício {{.Signs}}"
      take_magic: "Sacrifício {{.Signs}} (magia)"
      regain: "Resgate {{.Signs}}"
      regain_magic: "Resgate {{.Signs}} (magia)"

    timing:
      revive: "Reviver {{.Cost}}"
      optional: "Custo opcional {{.Cost}}"
      in: "IN"
      out: "OUT"
      turn_start: "Início do turno"
      turn_end: "Fim do turno"
      attack: "Ao atacar"

    window:
      play: "Quando o inimigo joga uma {{.Cards}}"
      entry: "Quando uma {{.Cards}} do inimigo entra em campo"
      ability: "Quando uma {{.Cards}} do inimigo usa uma habilidade"
      attack: "Quando uma {{.Cards}} do inimigo ataca"

    trait:
      power: "poder {{.Change}}"
      life: "vida {{.Change}}"
      armor: "Armadura {{.N}}"
      resist: "Resistência {{.N}}"
      dodge: "Esquiva {{.N}}"
      ward: "Proteção {{.N}}"
      attacks: "Ataques {{.N}}"
      ignore: "Ignorar {{.N}}"
      taunt: "Provocar"
      no_retaliation: "Sem revide"
      bonus: "{{.Damage}} causado {{.Change}}"
      any_element: "Qualquer elemento"

    aura:
      yours: "suas {{.Cards}}"
      enemy: "as {{.Cards}} do inimigo"
      cards: "{{.Cards}} têm {{.Traits}}"
      castle: "{{.Castle}} tem {{.Traits}}"
      bonus: "{{.Damage}} que {{.Cards}} causam {{.Change}}"

    effect:
      deal: "{{.Damage}} {{.N}} contra {{.Target}}"
      heal: "cure {{.Target}} em {{.N}}"
      destroy: "destrua {{.Target}}"
      bounce: "devolva {{.Target}} à mão"
      control: "controle {{.Target}}"
      control_unit: "Controlar (unidade {{.N}})"
      control_magic: "Controlar (magia)"
      boost: "{{.Target}} recebe {{.Traits}}"
      boost_all: "{{.Target}} recebem {{.Traits}}"
      this_turn: "{{.Effect}} neste turno"
      search: "Buscar ({{.Pile}}) {{.N}} {{.Cards}}"
      put: "ponha em campo uma {{.Cards}} da sua {{.Pile}}"
      draw: "compre {{.N}}"
      raid: "Saque {{.N}}"
      open_raid: "Saque aberto {{.N}}"
      discard: "descarte {{.N}}"
      gain: "ganhe {{.Elements}} {{.N}}"
      negate_play: "anule a jogada"
      negate_ability: "anule a habilidade"
      add_die: "ganhe mais um dado"

    target:
      self: "esta carta"
      that: "essa carta"
      a_unit: "{{.Cards}}"
      a_card: "{{.Cards}}"
      castle:
        yours: "seu castelo"
        enemy: "o castelo inimigo"
      single:
        yours: "uma das suas {{.Cards}}"
        enemy: "uma {{.Cards}} do inimigo"
        either: "uma {{.Cards}}"
      every:
        yours: "todas as suas {{.Cards}}"
        enemy: "todas as {{.Cards}} do inimigo"
        either: "todas as {{.Cards}}"
      or_castle:
        yours: "{{.Cards}} ou seu castelo"
        enemy: "{{.Cards}} ou o castelo dele"

    singular:
      unit: "unidade"
      magic: "magia"
      card: "carta"
      another: "outra {{.Cards}}"

    plural:
      unit: "unidades"
      magic: "magias"
      card: "cartas"
      another: "outras {{.Cards}}"

    filter:
      elements: "{{.Cards}} de {{.Elements}}"
      cost: "{{.Cards}} de custo {{.N}} ou menos"
      named: "{{.Cards}} com “{{.Name}}” no nome"
