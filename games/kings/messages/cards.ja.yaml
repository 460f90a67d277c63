# A machine translation of cards.en.yaml, with the keywords of noraneko_game's glossary.
# A card's text must read back as the same card in a set.
kings:
  cards:
    deck_help: "デッキはリストで入力します。`キング：イグニス`、`3 火の粉の小鬼` のような行、そして `サポート` の下にサポートのカードを書きます。1行で書くときはカードを `;` で区切ります。`-1 火の粉の小鬼` で1枚抜き、`サポート 1 暦の書` でサポートに加えます。"
    deck_size: "城{{.Main}}枚、サポート{{.Support}}枚"
    more: "ほか{{.Number}}件"
    no_name: "カード名か、その一部を指定してください。"
    ambiguous: "「{{.Name}}」に当てはまるカードが複数あります：{{.Cards}}"
    unknown_name: "「{{.Name}}」というカードはありません。"
    unknown_near: "「{{.Name}}」というカードはありません。{{.Near}}のことですか？"
    unknown_several: "「{{.Name}}」というカードはありません。次のどれかですか？{{.Near}}"

    note:
      guess: "「{{.Name}}」→{{.Card}}"
      guesses: "次のカードとして読みました：{{.Cards}}"
      title: "「{{.Name}}」はカードではなく、リストの題名として読みました。"

    contents:
      king: "キング：{{.Cards}}"
      main: "メイン（{{.Size}}枚）：{{.Cards}}"
      support: "サポート（{{.Size}}枚）：{{.Cards}}"

    problem:
      no_king: "キングがいません。`キング：イグニス` のような行を加えてください。"
      main_size: "メインデッキが{{.Size}}枚です。ちょうど{{.Needed}}枚にしてください。"
      support_size: "サポートデッキが{{.Size}}枚です。ちょうど{{.Needed}}枚にしてください。"
      support_copies: "{{.Card}}：サポートデッキに{{.Copies}}枚あります。同じカードは1枚までです。"
      copies: "{{.Card}}：メインとサポートで合計{{.Copies}}枚あります。上限は{{.Max}}枚です。"
      deck_limit: "{{.Card}}：メインとサポートで合計{{.Copies}}枚ありますが、制限：デッキ{{.Max}}枚のカードです。"
      king_lock: "{{.Card}}は{{.King}}のデッキ専用です。"
      element_lock: "{{.Card}}には{{.Elements}}の属性を持つキングが必要です。"
      support_only: "{{.Card}}はサポート専用です。"

    refused:
      empty: "デッキが書かれていません。`キング：イグニス` や `3 火の粉の小鬼` のような行を入力してください。"
      unreadable: "{{.Line}}行目のカードが分かりません。`キング：イグニス` や `3 火の粉の小鬼` のような行を入力してください。"
      too_long: "{{.Line}}行目の時点で、デッキとしては長すぎます。"
      bad_count: "{{.Line}}行目の枚数が多すぎます。"
      unreadable_count: "{{.Line}}行目の枚数「{{.Cell}}」が読めません。整数で入力してください。"
      no_count: "{{.Line}}行目に「{{.Cell}}」の枚数がありません。枚数を入力してください。入れないカードは0にします。"
      unknown_column: "{{.Line}}行目の{{.Column}}列目に「{{.Cell}}」がありますが、何の列か分かりません。列名を `メイン` か `サポート` にするか、列を削除してください。"
      unknown_section: "{{.Line}}行目の「{{.Cell}}」はデッキの区分ではありません。`メイン` か `サポート` と入力してください。"
      not_in_deck: "{{.Line}}行目は、デッキにある枚数より多くの「{{.Name}}」を抜こうとしています。"
      illegal: "そのデッキは使えません：{{.Problems}}"
      casual_size: "カジュアルでも、メインデッキは{{.Min}}枚以上、全体で{{.Max}}枚以下にしてください。"

    typed: "{{.Elements}}属性の{{.Kind}}"
    stats: "{{.Damage}}{{.Power}}/{{.Life}}"
    evolves: "進化後：{{.Name}}"
    ability: "{{.Head}}：{{.Effects}}"
    limited: "{{.Ability}}（{{.Limits}}）"
    per_turn: "ターン{{.N}}"
    per_game: "制限：ゲーム{{.N}}"
    extra_cost: "追加コスト：{{.Cost}}"
    has_name: "名称：「{{.Name}}」を持つ"
    sure_play: "反無効（プレイ）"
    sure_in: "反無効（IN）"
    king_lock: "キング：{{.Name}}"
    element_lock: "限定：{{.Elements}}"
    deck_limit: "制限：デッキ{{.N}}枚"
    support_only: "サポート専用"

    kind:
      king: "キング"
      unit: "ユニット"
      normal: "マジック（通常）"
      field: "マジック（場）"
      counter: "マジック（カウンター）"

    brief:
      normal: "マジック"
      field: "場"
      counter: "カウンター"

    element:
      fire: "火"
      water: "水"
      wind: "風"
      thunder: "雷"
      light: "光"
      dark: "闇"
      wild: "全"
      neutral: "無"

    damage:
      sword: "剣"
      star: "☆"
      pierce: "貫通"

    bonus:
      all: "全ダメージ"
      sword: "物理ダメージ"
      star: "魔法ダメージ"
      pierce: "貫通ダメージ"

    pile:
      castle: "城"
      damage: "ダメージ札"
      discard: "捨て札"
      hand: "手札"

    join:
      compound: "{{.First}}{{.Rest}}"
      both: "{{.First}}と{{.Rest}}"
      either: "{{.First}}か{{.Rest}}"
      list: "{{.First}}、{{.Rest}}"
      then: "{{.First}}。その後、{{.Rest}}"

    cost:
      self_take: "自テイク"
      any_element: "（属性指定無視）"
      take: "テイク{{.Signs}}"
      take_magic: "テイク{{.Signs}}（マジック）"
      regain: "リゲイン{{.Signs}}"
      regain_magic: "リゲイン{{.Signs}}（マジック）"

    timing:
      revive: "復活 {{.Cost}}"
      optional: "任意コスト {{.Cost}}"
      in: "IN"
      out: "OUT"
      turn_start: "ターン開始時"
      turn_end: "ターン終了時"
      attack: "攻撃時"

    window:
      play: "相手の{{.Cards}}のプレイ時"
      entry: "相手の{{.Cards}}が場に出た時"
      ability: "相手の{{.Cards}}の能力の発動時"
      attack: "相手の{{.Cards}}の攻撃時"

    trait:
      power: "パワー{{.Change}}"
      life: "ライフ{{.Change}}"
      armor: "物理軽減{{.N}}"
      resist: "魔法軽減{{.N}}"
      dodge: "物理回避{{.N}}"
      ward: "魔法回避{{.N}}"
      attacks: "{{.N}}回攻撃"
      ignore: "無視{{.N}}"
      taunt: "扇動"
      no_retaliation: "反撃無効"
      bonus: "与える{{.Damage}}{{.Change}}"
      any_element: "属性指定無視"

    aura:
      yours: "自分の{{.Cards}}"
      enemy: "相手の{{.Cards}}"
      cards: "{{.Cards}}は{{.Traits}}を持つ"
      castle: "{{.Castle}}は{{.Traits}}を持つ"
      bonus: "{{.Cards}}が与える{{.Damage}}{{.Change}}"

    effect:
      deal: "{{.Target}}に{{.Damage}}{{.N}}"
      heal: "{{.Target}}を{{.N}}回復"
      destroy: "{{.Target}}を破壊"
      bounce: "{{.Target}}をバウンス"
      control: "{{.Target}}を支配する"
      control_unit: "支配する（ユニット{{.N}}）"
      control_magic: "支配する（マジック）"
      boost: "{{.Target}}は{{.Traits}}を得る"
      boost_all: "{{.Target}}は{{.Traits}}を得る"
      this_turn: "このターン、{{.Effect}}"
      search: "（サーチ{{.Pile}}）{{.Cards}}{{.N}}枚"
      put: "{{.Pile}}から{{.Cards}}1枚を場に出す"
      draw: "{{.N}}枚ドロー"
      raid: "ハンデス{{.N}}"
      open_raid: "オープンハンデス{{.N}}"
      discard: "手札を{{.N}}枚捨てる"
      gain: "{{.Elements}}{{.N}}を得る"
      negate_play: "プレイを無効"
      negate_ability: "能力の発動を無効"
      add_die: "サイコロ追加"

    target:
      self: "このカード"
      that: "そのカード"
      a_unit: "{{.Cards}}1体"
      a_card: "{{.Cards}}1枚"
      castle:
        yours: "自分の城"
        enemy: "相手の城"
      single:
        yours: "自分の{{.Cards}}"
        enemy: "相手の{{.Cards}}"
        either: "{{.Cards}}"
      every:
        yours: "自分の{{.Cards}}全て"
        enemy: "相手の{{.Cards}}全て"
        either: "{{.Cards}}全て"
      or_castle:
        yours: "{{.Cards}}か城"
        enemy: "{{.Cards}}か城"

    singular:
      unit: "ユニット"
      magic: "マジック"
      card: "カード"
      another: "他の{{.Cards}}"

    plural:
      unit: "ユニット"
      magic: "マジック"
      card: "カード"
      another: "他の{{.Cards}}"

    filter:
      elements: "{{.Elements}}属性の{{.Cards}}"
      cost: "{{.N}}コスト以下の{{.Cards}}"
      named: "名称：「{{.Name}}」の{{.Cards}}"
