# Invented manual cards for the examples in monsters.md. They behave as imported cards do.
cards:
  - id: 4220000001
    name: Dock Captain
    type: effect monster
    level: 4
    attribute: WATER
    race: Warrior
    atk: 1600
    def: 1200
    manual: true
    text:
      en: Monsters you control gain 400 ATK.
      pt-BR: Os monstros que você controla ganham 400 de ATK.

  - id: 4220000002
    name: Signal Flare
    type: normal spell
    manual: true
    text:
      en: Pay 500 LP. Add 1 Warrior from your Deck to your hand.
      pt-BR: Pague 500 PV. Adicione 1 Guerreiro do seu Deck à sua mão.

  - id: 4220000003
    name: Customs Check
    type: normal spell
    manual: true
    text:
      en: Look at 1 Set card your opponent controls.
      pt-BR: Olhe 1 carta baixada que o oponente controla.

  - id: 4220000004
    name: Rogue Wave
    type: normal trap
    manual: true
    text:
      en: Target 1 monster your opponent controls. Return it to the hand.
      pt-BR: Escolha como alvo 1 monstro do oponente. Devolva-o à mão.

decks:
  - name: harbor
    summary: Manual cards, filled up with built-in ones
    main: [3 Dock Captain, 3 Signal Flare, 3 Customs Check, 3 Rogue Wave, 3 Anvil Squire, 3 Rivet Hound, 3 Cog Sprite,
           3 Bramble Wolf, 3 Mossy Sentry, 3 Boiler Ogre, 3 Antler Chief, 3 Honed Edge, 3 Steam Vent, Elder Oak]
