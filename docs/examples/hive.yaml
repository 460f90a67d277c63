# A small invented set for Kings, which the manual's duels are played with:
#
#     duelbot play --game kings --cards docs/examples/hive.yaml
cards:
  - name: Queen Bee
    type: king
    element: wind light
    text:
      - N3: heal your castle by 2 (Turn 1)
    evolved:
      name: Swarming Queen
      text:
        - N3: star 2 to an enemy unit or castle (Turn 1)

  - {name: Worker, type: unit, cost: N1, power: sword 1, life: 2}
  - {name: Drone, type: unit, cost: N2, power: sword 2, life: 2}
  - {name: Bumblebee, type: unit, cost: AL2 N1, power: sword 3, life: 3}
  - {name: Prize Hornet, type: unit, cost: N4 JUST, power: sword 5, life: 5}
  - {name: Gatekeeper, type: unit, cost: N3, power: sword 1, life: 4, text: [Taunt]}
  - {name: Forager, type: unit, cost: N3, power: star 2, life: 1, text: ["IN: Search (castle) magic"]}
  - {name: Sting, type: magic, cost: N2, text: [sword 2 to an enemy unit or castle]}
  - {name: Royal Jelly, type: magic, cost: L2, text: ["one of your units gets power +1, life +2"]}
  - {name: Honeycomb, type: field, cost: N1, text: ["N0: gain wild 1 (Turn 1)"]}
  - {name: Wax Trap, type: counter, cost: N2, text: ["When an enemy unit attacks: star 3 to that unit"]}
  - {name: Beekeeper, type: unit, cost: N4, power: sword 3, life: 4, text: [Support only]}
  - {name: Smoke, type: magic, cost: N3, text: [bounce an enemy unit]}
  - {name: Pollen, type: magic, cost: N2, text: [draw 1]}

decks:
  - name: hive
    summary: "Queen Bee, wind and light: the manual's examples"
    king: Queen Bee
    main: [3 Worker, 3 Drone, 3 Bumblebee, 3 Prize Hornet, 3 Gatekeeper, 3 Forager, 3 Sting, 3 Royal Jelly, 3 Honeycomb, 3 Wax Trap]
    support: [Beekeeper, Smoke, Pollen]
