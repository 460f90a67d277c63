# Cards and decks. Text in backticks is something to type. A card's text is made of
# these pieces, and must read back as the same card in a set.
kings:
  cards:
    deck_help: "A deck is a typed list: `king: Ignis`, lines such as `3 Cinder Imp`, and the support cards under `Support`. On one line, put `;` between cards. `-1 Cinder Imp` takes a copy out, and `support 1 Almanac` adds a support card."
    deck_size: "{{.Main}} {{if eq .Main 1}}card{{else}}cards{{end}}, {{.Support}} support"
    more: "and {{.Number}} more"
    no_name: "give a card's name, or a part of it."
    ambiguous: "“{{.Name}}” could be: {{.Cards}}."
    unknown_name: "no card here is named “{{.Name}}”."
    unknown_near: "no card here is named “{{.Name}}”. Did you mean {{.Near}}?"
    unknown_several: "no card here is named “{{.Name}}”. Did you mean one of these? {{.Near}}."

    note:
      guess: "“{{.Name}}” as {{.Card}}"
      guesses: "I read {{.Cards}}."
      title: "I took “{{.Name}}” for the list's title, not for a card."

    contents:
      king: "King: {{.Cards}}"
      main: "Main ({{.Size}}): {{.Cards}}"
      support: "Support ({{.Size}}): {{.Cards}}"

    problem:
      no_king: "the deck has no king. Add a line such as `king: Ignis`."
      main_size: "the main deck has {{.Size}} cards, and needs exactly {{.Needed}}."
      support_size: "the support deck needs exactly {{.Needed}}, and has {{.Size}}."
      support_copies: "{{.Card}}: {{.Copies}} copies in the support deck, whose cards must all differ."
      copies: "{{.Card}}: {{.Copies}} copies, main and support together, and {{.Max}} is the most."
      deck_limit: "{{.Card}}: {{.Copies}} copies, main and support together, and its Deck limit is {{.Max}}."
      king_lock: "{{.Card}} is only for the deck of {{.King}}."
      element_lock: "{{.Card}} needs a king with {{.Elements}}."
      support_only: "{{.Card}} may only be in the support deck."

    refused:
      empty: "there is no deck in that. Give lines such as `king: Ignis` and `3 Cinder Imp`."
      unreadable: "line {{.Line}} names no card that I know. Give lines such as `king: Ignis` and `3 Cinder Imp`."
      too_long: "by line {{.Line}} this is far too long for a deck."
      bad_count: "line {{.Line}} asks for far too many copies."
      unreadable_count: "line {{.Line}} has “{{.Cell}}” where the number of copies should be. Write a whole number there."
      no_count: "line {{.Line}} gives no number of copies for “{{.Cell}}”. Write one, or 0 to leave the card out."
      unknown_column: "line {{.Line}} has “{{.Cell}}” in column {{.Column}}, and I cannot tell what that column means. Name it `Main` or `Support`, or remove it."
      unknown_section: "line {{.Line}} puts a card in “{{.Cell}}”, which is no part of a deck. Write `Main` or `Support`."
      not_in_deck: "line {{.Line}} takes out more of “{{.Name}}” than the deck has."
      illegal: "that deck cannot be played: {{.Problems}}"
      casual_size: "even a casual deck needs {{.Min}} cards in its main deck, and may have {{.Max}} cards in all."

    typed: "{{.Elements}} {{.Kind}}"
    stats: "{{.Damage}} {{.Power}}/{{.Life}}"
    evolves: "Evolves into {{.Name}}"
    ability: "{{.Head}}: {{.Effects}}"
    limited: "{{.Ability}} ({{.Limits}})"
    per_turn: "Turn {{.N}}"
    per_game: "Game {{.N}}"
    extra_cost: "Extra cost: {{.Cost}}"
    has_name: "Has name “{{.Name}}”"
    sure_play: "Sure play"
    sure_in: "Sure IN"
    king_lock: "King lock: {{.Name}}"
    element_lock: "Element lock: {{.Elements}}"
    deck_limit: "Deck limit {{.N}}"
    support_only: "Support only"

    kind:
      king: "king"
      unit: "unit"
      normal: "normal magic"
      field: "field magic"
      counter: "counter magic"

    brief:
      normal: "magic"
      field: "field"
      counter: "counter"

    element:
      fire: "fire"
      water: "water"
      wind: "wind"
      thunder: "thunder"
      light: "light"
      dark: "dark"
      wild: "wild"
      neutral: "neutral"

    damage:
      sword: "sword"
      star: "star"
      pierce: "pierce"

    bonus:
      all: "all damage"
      sword: "sword damage"
      star: "star damage"
      pierce: "pierce damage"

    pile:
      castle: "castle"
      damage: "damage pile"
      discard: "discard pile"
      hand: "hand"

    join:
      compound: "{{.First}}/{{.Rest}}"
      both: "{{.First}} and {{.Rest}}"
      either: "{{.First}} or {{.Rest}}"
      list: "{{.First}}, {{.Rest}}"
      then: "{{.First}}, then {{.Rest}}"

    cost:
      self_take: "Self-take"
      any_element: "(any element)"
      take: "Take {{.Signs}}"
      take_magic: "Take {{.Signs}} (magic)"
      regain: "Regain {{.Signs}}"
      regain_magic: "Regain {{.Signs}} (magic)"

    timing:
      revive: "Revive {{.Cost}}"
      optional: "Optional cost {{.Cost}}"
      in: "IN"
      out: "OUT"
      turn_start: "Turn start"
      turn_end: "Turn end"
      attack: "On attack"

    window:
      play: "When an enemy {{.Cards}} is played"
      entry: "When an enemy {{.Cards}} enters"
      ability: "When an enemy {{.Cards}} uses an ability"
      attack: "When an enemy {{.Cards}} attacks"

    trait:
      power: "power {{.Change}}"
      life: "life {{.Change}}"
      armor: "Armor {{.N}}"
      resist: "Resist {{.N}}"
      dodge: "Dodge {{.N}}"
      ward: "Ward {{.N}}"
      attacks: "Attacks {{.N}}"
      ignore: "Ignore {{.N}}"
      taunt: "Taunt"
      no_retaliation: "No retaliation"
      bonus: "{{.Damage}} {{.Change}}"
      any_element: "Any element"

    aura:
      yours: "your {{.Cards}}"
      enemy: "enemy {{.Cards}}"
      cards: "{{.Cards}} have {{.Traits}}"
      castle: "{{.Castle}} has {{.Traits}}"
      bonus: "{{.Damage}} {{.Cards}} deal {{.Change}}"

    effect:
      deal: "{{.Damage}} {{.N}} to {{.Target}}"
      heal: "heal {{.Target}} by {{.N}}"
      destroy: "destroy {{.Target}}"
      bounce: "bounce {{.Target}}"
      control: "control {{.Target}}"
      control_unit: "Control (unit {{.N}})"
      control_magic: "Control (magic)"
      boost: "{{.Target}} gets {{.Traits}}"
      boost_all: "{{.Target}} get {{.Traits}}"
      this_turn: "{{.Effect}} this turn"
      search: "Search ({{.Pile}}) {{.N}} {{.Cards}}"
      put: "put one {{.Cards}} from your {{.Pile}} onto the field"
      draw: "draw {{.N}}"
      raid: "Raid {{.N}}"
      open_raid: "Open raid {{.N}}"
      discard: "discard {{.N}}"
      gain: "gain {{.Elements}} {{.N}}"
      negate_play: "negate the play"
      negate_ability: "negate the ability"
      add_die: "add a die"

    target:
      self: "this card"
      that: "that card"
      a_unit: "{{.Cards}}"
      a_card: "{{.Cards}}"
      castle:
        yours: "your castle"
        enemy: "the enemy castle"
      single:
        yours: "one of your {{.Cards}}"
        enemy: "an enemy {{.Cards}}"
        either: "one {{.Cards}}"
      every:
        yours: "all your {{.Cards}}"
        enemy: "all enemy {{.Cards}}"
        either: "all {{.Cards}}"
      or_castle:
        yours: "{{.Cards}} or your castle"
        enemy: "{{.Cards}} or castle"

    singular:
      unit: "unit"
      magic: "magic"
      card: "card"
      another: "other {{.Cards}}"

    plural:
      unit: "units"
      magic: "magic cards"
      card: "cards"
      another: "other {{.Cards}}"

    filter:
      elements: "{{.Elements}} {{.Cards}}"
      cost: "{{.Cards}} of cost {{.N}} or less"
      named: "{{.Cards}} named “{{.Name}}”"
