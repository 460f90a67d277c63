# Cards and decks. Text in backticks is something to type.
monsters:
  cards:
    deck_help: "A deck is a .ydk file, a `ydke://` link, or a typed list with lines such as `3 Anvil Squire` under `Main`, `Extra` and `Side`. On one line, put `;` between cards. `-1 Anvil Squire` takes a copy out."
    sizes: "Main {{.Main}}, Extra {{.Extra}}, Side {{.Side}}"

    note:
      guess: "“{{.Name}}” as {{.Card}}"
      guesses: "I read {{.Cards}}."
      title: "I took “{{.Name}}” for the list's title, not for a card."
      versions: "Under the list “{{.List}}” you play these versions: {{.Cards}}."

    contents:
      main: "Main Deck ({{.Size}}): {{.Cards}}"
      extra: "Extra Deck ({{.Size}}): {{.Cards}}"
      side: "Side Deck ({{.Size}}): {{.Cards}}"

    more: "and {{.Number}} more"
    no_name: give a card's name, a part of it, or its id.
    ambiguous: "“{{.Name}}” could be: {{.Cards}}."
    unknown_id: "no card here has the id {{.ID}}."
    unknown_name: "no card here is named “{{.Name}}”."
    unknown_near: "no card here is named “{{.Name}}”. Did you mean {{.Near}}?"
    unknown_several: "no card here is named “{{.Name}}”. Did you mean one of these? {{.Near}}."
    level: "Level {{.Level}}"
    short_stats: "Lv{{.Level}} {{.ATK}}/{{.DEF}}"
    manual: "(manual: its player carries it out)"
    any_monster: Monster
    monster: "{{.Kinds}} Monster"

    trait:
      normal: Normal
      effect: Effect
      ritual: Ritual
      fusion: Fusion
      synchro: Synchro
      tuner: Tuner
      flip: Flip
      spirit: Spirit
      union: Union
      gemini: Gemini
      toon: Toon
      token: Token
      xyz: Xyz
      pendulum: Pendulum
      link: Link

    spell:
      normal: Normal Spell
      quick_play: Quick-Play Spell
      continuous: Continuous Spell
      equip: Equip Spell
      field: Field Spell
      ritual: Ritual Spell

    trap:
      normal: Normal Trap
      continuous: Continuous Trap
      counter: Counter Trap

    material:
      exactly: "{{.Number}} × {{.What}}"
      or_more: "{{.Number}} or more × {{.What}}"
      not: "non-{{.Kind}}"
      named: "with “{{.Part}}” in its name"
      unread: the materials that its text names

    problem:
      main_size: "the Main Deck needs {{.Min}} to {{.Max}} cards, and has {{.Size}}."
      extra_size: "the Extra Deck may have {{.Max}} cards, and has {{.Size}}."
      side_size: "the Side Deck may have {{.Max}} cards, and has {{.Size}}."
      copies: "{{.Card}}: {{.Copies}} copies of one name, and {{.Max}} is the most."
      forbidden: "{{.Card}} is forbidden by the list “{{.List}}”."
      limited: "{{.Card}}: {{.Copies}} copies, and the list “{{.List}}” allows {{.Max}}."
      not_listed: "{{.Card}} is not among the cards that the list “{{.List}}” allows."
      unofficial: "{{.Card}} is not an official playable card, so it is for casual duels only."
      rush: "{{.Card}} is a Rush Duel card, so it is for casual duels only."
      video_game: "{{.Card}} exists only in a video game, so it is for casual duels only."
      skill_card: "{{.Card}} is a Skill or Action card, and those are not played here."
      later_mechanic: "{{.Card}} uses a mechanic from after the Synchro era ({{.Mechanic}})."
      token: "{{.Card}} is a token, which cannot be in a deck."

    refused:
      empty: "there is no deck in that. Give a .ydk file, a `ydke://` link or lines such as `3 Anvil Squire`."
      unreadable: "line {{.Line}} names no card that I know. Give a .ydk file, a `ydke://` link or lines such as `3 Anvil Squire`."
      too_long: "by line {{.Line}} this is far too long for a deck."
      bad_count: "line {{.Line}} asks for far too many copies."
      not_an_id: "line {{.Line}} of this .ydk file is not a card's id."
      bad_link: "the `ydke://` link on line {{.Line}} is damaged. Copy it again."
      unreadable_count: "line {{.Line}} has “{{.Cell}}” where the number of copies should be. Write a whole number there."
      no_count: "line {{.Line}} gives no number of copies for “{{.Cell}}”. Write one, or 0 to leave the card out."
      unknown_column: "line {{.Line}} has “{{.Cell}}” in column {{.Column}}, and I cannot tell what that column means. Name it `Main`, `Extra` or `Side`, or remove it."
      unknown_section: "line {{.Line}} puts a card in “{{.Cell}}”, which is no part of a deck. Write `Main`, `Extra` or `Side`."
      not_in_deck: "line {{.Line}} takes out more of “{{.Name}}” than the deck has."
      illegal: "that deck cannot be played: {{.Problems}}"
      casual_size: "even a casual deck needs {{.Min}} cards in its Main Deck, and may have {{.Max}} cards in all."
