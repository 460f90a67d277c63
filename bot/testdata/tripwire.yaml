# Cards for Kings that any roll pays for, so that a duel with a random seed is sure to see them.
cards:
  - {name: Sentry King, type: king, element: light}
  - {name: Footman, type: unit, cost: N1, power: sword 2, life: 1}
  - {name: Tripwire, type: counter, cost: N1, text: ["When an enemy unit attacks: star 1 to that unit"]}
