# Cards that many tests use. A test invents any others that it needs.
cards:
  - {name: Regent, type: king, element: fire}
  - {name: Consul, type: king, element: water}
  - {name: Duarch, type: king, element: fire water}
  - name: Prince
    type: king
    element: fire
    text: ["N0: gain fire 1 (Turn 1)"]
    evolved: {name: Emperor, text: ["N0: gain fire 3 (Turn 1)"]}

  - {name: Filler, type: unit, cost: N9, power: sword 1, life: 1}
  - {name: Pawn, type: unit, cost: N1, power: sword 1, life: 1}
  - {name: Squire, type: unit, cost: N2, power: sword 2, life: 2}
  - {name: Knight, type: unit, cost: N3, power: sword 3, life: 4}
  - {name: Mage, type: unit, cost: N3, power: star 3, life: 4}
  - {name: Giant, type: unit, cost: N5, power: sword 5, life: 9}
  - {name: Dummy, type: unit, cost: N1, power: sword 0, life: 9}
  - {name: Imp, type: unit, cost: F1, power: sword 1, life: 1}
  - {name: Nymph, type: unit, cost: W1, power: sword 1, life: 1}
  - {name: Steam, type: unit, cost: FW2, power: sword 1, life: 1}
  # Its IN shows as light energy, and its OUT as dark.
  - {name: Herald, type: unit, cost: N1, power: sword 1, life: 1, text: ["IN: gain light 1", "OUT: gain dark 1"]}

  - {name: Slash, type: magic, cost: N0, text: [sword 3 to an enemy unit or castle]}
  - {name: Bolt, type: magic, cost: N0, text: [star 3 to an enemy unit or castle]}
  - {name: Needle, type: magic, cost: N0, text: [pierce 3 to an enemy unit or castle]}
  - {name: Doom, type: magic, cost: N0, text: [destroy a unit]}
  - {name: Shatter, type: magic, cost: N0, text: [destroy a magic]}
  - {name: Gust, type: magic, cost: N0, text: [bounce a unit]}
  - {name: Mend, type: magic, cost: N0, text: [heal 3]}
  - {name: Study, type: magic, cost: N0, text: [draw 1]}
  - {name: Charm, type: magic, cost: N0, text: [Control (unit 4)]}
  - {name: Beckon, type: magic, cost: N0, text: [put a unit from your hand]}

  - {name: Banner, type: field, cost: N1, text: [your units have power +1]}
  - {name: Statue, type: field, cost: N1}
  - {名前: 魔力感知, 種類: マジック（場）, コスト: 無１, テキスト: ["無０：全１を得る（ターン１）"]}

  - {name: Veto, type: counter, cost: N2, text: [negate the play]}
  - {name: Hush, type: counter, cost: N2, text: [negate the ability]}
  - {name: Pitfall, type: counter, cost: N2, text: ["When an enemy unit enters: destroy that unit"]}
  - {name: Ambush, type: counter, cost: N2, text: ["When an enemy unit attacks: star 2 to that unit"]}
