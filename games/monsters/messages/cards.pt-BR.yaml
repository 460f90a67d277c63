# A machine translation of cards.en.yaml.
monsters:
  cards:
    deck_help: "Um baralho é um arquivo .ydk, um link `ydke://` ou uma lista digitada, com linhas como `3 Anvil Squire` sob `Principal`, `Adicional` e `Auxiliar`. Em uma só linha, ponha `;` entre as cartas. `-1 Anvil Squire` tira uma cópia."
    sizes: "Principal {{.Main}}, Adicional {{.Extra}}, Auxiliar {{.Side}}"

    note:
      guess: "“{{.Name}}” como {{.Card}}"
      guesses: "Entendi {{.Cards}}."
      title: "Entendi “{{.Name}}” como o título da lista, e não como uma carta."
      versions: "Pela lista “{{.List}}”, você joga com estas versões: {{.Cards}}."

    contents:
      main: "Deck Principal ({{.Size}}): {{.Cards}}"
      extra: "Deck Adicional ({{.Size}}): {{.Cards}}"
      side: "Deck Auxiliar ({{.Size}}): {{.Cards}}"

    more: "e mais {{.Number}}"
    no_name: diga o nome de uma carta, parte dele ou o id.
    ambiguous: "“{{.Name}}” pode ser: {{.Cards}}."
    unknown_id: "nenhuma carta aqui tem o id {{.ID}}."
    unknown_name: "nenhuma carta aqui se chama “{{.Name}}”."
    unknown_near: "nenhuma carta aqui se chama “{{.Name}}”. Você quis dizer {{.Near}}?"
    unknown_several: "nenhuma carta aqui se chama “{{.Name}}”. Você quis dizer uma destas? {{.Near}}."
    level: "Nível {{.Level}}"
    short_stats: "Nv{{.Level}} {{.ATK}}/{{.DEF}}"
    manual: "(manual: quem a joga executa o efeito)"
    any_monster: Monstro
    monster: "Monstro ({{.Kinds}})"

    trait:
      normal: Normal
      effect: Efeito
      ritual: Ritual
      fusion: Fusão
      synchro: Sincro
      tuner: Regulador
      flip: Virar
      spirit: Espírito
      union: União
      gemini: Gêmeos
      toon: Toon
      token: Ficha
      xyz: Xyz
      pendulum: Pêndulo
      link: Link

    spell:
      normal: Magia Normal
      quick_play: Magia Rápida
      continuous: Magia Contínua
      equip: Magia de Equipamento
      field: Magia de Campo
      ritual: Magia de Ritual

    trap:
      normal: Armadilha Normal
      continuous: Armadilha Contínua
      counter: Armadilha de Resposta

    material:
      exactly: "{{.Number}} × {{.What}}"
      or_more: "{{.Number}} ou mais × {{.What}}"
      not: "não-{{.Kind}}"
      named: "com “{{.Part}}” no nome"
      unread: as matérias que o texto indica

    problem:
      main_size: "o Deck Principal precisa de {{.Min}} a {{.Max}} cartas, e tem {{.Size}}."
      extra_size: "o Deck Adicional pode ter {{.Max}} cartas, e tem {{.Size}}."
      side_size: "o Deck Auxiliar pode ter {{.Max}} cartas, e tem {{.Size}}."
      copies: "{{.Card}}: {{.Copies}} cópias de um mesmo nome, e o máximo é {{.Max}}."
      forbidden: "{{.Card}} é proibida pela lista “{{.List}}”."
      limited: "{{.Card}}: {{.Copies}} cópias, e a lista “{{.List}}” permite {{.Max}}."
      not_listed: "{{.Card}} não está entre as cartas que a lista “{{.List}}” permite."
      unofficial: "{{.Card}} não é uma carta oficial de jogo, então só vale em duelos casuais."
      rush: "{{.Card}} é uma carta de Rush Duel, então só vale em duelos casuais."
      video_game: "{{.Card}} só existe em videogame, então só vale em duelos casuais."
      skill_card: "{{.Card}} é uma carta de Habilidade ou de Ação, e essas não são jogadas aqui."
      later_mechanic: "{{.Card}} usa uma mecânica posterior à era Sincro ({{.Mechanic}})."
      token: "{{.Card}} é uma ficha, e não pode estar em um baralho."

    refused:
      empty: "não há um baralho aí. Mande um arquivo .ydk, um link `ydke://` ou linhas como `3 Anvil Squire`."
      unreadable: "a linha {{.Line}} não cita nenhuma carta que eu conheça. Mande um arquivo .ydk, um link `ydke://` ou linhas como `3 Anvil Squire`."
      too_long: "na linha {{.Line}} isto já é longo demais para um baralho."
      bad_count: "a linha {{.Line}} pede cópias demais."
      not_an_id: "a linha {{.Line}} deste arquivo .ydk não é o id de uma carta."
      bad_link: "o link `ydke://` da linha {{.Line}} está danificado. Copie-o de novo."
      unreadable_count: "a linha {{.Line}} tem “{{.Cell}}” no lugar da quantidade. Escreva ali um número inteiro."
      no_count: "a linha {{.Line}} não diz a quantidade de “{{.Cell}}”. Escreva um número, ou 0 para deixar a carta de fora."
      unknown_column: "a linha {{.Line}} tem “{{.Cell}}” na coluna {{.Column}}, e não sei o que essa coluna significa. Chame-a de `Principal`, `Adicional` ou `Auxiliar`, ou apague-a."
      unknown_section: "a linha {{.Line}} põe uma carta em “{{.Cell}}”, que não é uma parte do baralho. Escreva `Principal`, `Adicional` ou `Auxiliar`."
      not_in_deck: "a linha {{.Line}} tira mais cópias de “{{.Name}}” do que o baralho tem."
      illegal: "esse baralho não pode ser usado: {{.Problems}}"
      casual_size: "mesmo um baralho casual precisa de {{.Min}} cartas no Deck Principal, e pode ter {{.Max}} cartas ao todo."
