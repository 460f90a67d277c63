# Text in backticks is something to type; its "!" becomes the channel's prefix.
duelo:
  title: Duelo de Magos
  points: "{{.Amount}} PV"
  mage: "{{.Name}}"
  mage_of_school: "{{.Name}}, school: {{.School}}"
  turns:
    one: "{{.Count}} turn"
    other: "{{.Count}} turns"

  turn: "{{.Mage}}: {{.Line}}"
  notation:
    copy: "COPIA({{.Spells}})"
    losses: "[{{.Losses}}]"
    shield: "[def {{.Turns}} {{.Mage}}]"
    cancelled: "[{{.Mage}} {{.Turns}} def*]"
  note:
    skipped:
      one: "{{.Spells}} did not run: COPIA ends the turn"
      other: "{{.Spells}} did not run: COPIA ends the turn"
    by_clock: time ran out, so the held commands were played
    wrong_claim: the life totals you wrote were wrong, and the move stands
    fallen:
      one: "{{.Mages}} is out"
      other: "{{.Mages}} are out"
  held:
    one: "{{.Mage}}, {{.Held}} is held. Give 1 more command, or `!DONE` to play the turn as it is."
    other: "{{.Mage}}, {{.Held}} is held. Give up to {{.Count}} more commands, or `!DONE` to play the turn as it is."
  held_dropped: "{{.Mage}}, your held commands lost their target. Give your turn again."
  left:
    resigned: "{{.Mage}} resigns"
    timed_out: "{{.Mage}} ran out of time"
    removed: "{{.Mage}} is out"
  life_set: "{{.Mage}} now has {{.Life}} PV"
  news:
    last: "{{.Line}}."
    play_on: "{{.Line}}"

  state:
    mage: "{{.Mage}} has {{.Effects}}"
    poison: "poison ×{{.Stacks}}"
    history: "COPIA would run {{.Spells}}"
    held: "held: {{.Held}}"
    to_move:
      one: "{{.Mage}} to move"
      other: "{{.Mage}} to move, with {{.Count}} commands"
  effect:
    shield:
      one: a shield for 1 more turn
      other: "a shield for {{.Count}} more turns"
    bomb: "BOMBA +{{.Bonus}}"
    commands: "{{.Granted}} commands next turn"
  menu:
    draft: "Your turn so far: {{.Commands}} ({{.Used}} of {{.Granted}}). Nothing is played until you confirm."
    confirm: Confirm

  # Turns count both mages'.
  hint:
    wins_now: "`{{.Move}}` wins now."
    wins: "`{{.Move}}` is a forced win within {{.Turns}}, counting both mages'."
    holds: "Your opponent has a forced win within {{.Turns}}, counting both mages'; `{{.Move}}` holds out longest."
    lost: "Whatever you play, your opponent can win by the next turn. `{{.Move}}` is as good as any."
    open: "Neither of you can force a win within {{.Turns}}, and `{{.Move}}` gives none away in that time."
    guess: "`{{.Move}}` looks good. That is a rule of thumb, and no proof."
  analysis:
    start: "At turn {{.Turn}}, {{.Mage}} had a forced win within {{.Turns}}, counting both mages'.{{if .Unproved}} Turns with nothing proved: {{.Unproved}}.{{end}}"
    open: "At turn {{.Turn}}, neither mage could force a win within {{.Turns}}.{{if .Unproved}} Turns with nothing proved: {{.Unproved}}.{{end}}"
    turned: "{{.Mage}} had a forced win within {{.Had}} by {{.Move}}, and gave {{.Foe}} one within {{.Left}}"
    fell: "{{.Mage}} had a forced win within {{.Had}} by {{.Move}}, and fell instead"
    missed: "{{.Mage}} had a forced win within {{.Had}} by {{.Move}}, and was left with none within {{.Searched}}"
    drawn: "{{.Mage}} could have won by {{.Move}}, and the duel was drawn instead"
    needless: "{{.Mage}} fell, where {{.Move}} gives {{.Foe}} no forced win within {{.Safe}}"
    delayed: "{{.Mage}} could have won at once by {{.Move}}"
    allowed: "{{.Mage}} gave {{.Foe}} a forced win within {{.Left}}; {{.Move}} gives none within {{.Safe}}"

  why:
    last_alive: the last mage standing
    nobody_alive: nobody is left standing, so the mage who played last takes it
    turn_limit:
      one: undecided after 1 turn
      other: "undecided after {{.Count}} turns"
    left_early: not every mage had moved yet

  refused:
    no_analysis: "only turns with two mages left, of up to {{.Max}} PV each, can be analysed, and this duel has none."
    over: the duel is over.
    out: you are out of this duel.
    not_your_turn: "it is {{.Mover}}'s turn."
    no_command: "there is no passing: a turn needs a command, such as `!ATAQUE`. `!BOMBA` costs nothing and hurts nobody."
    question: "that reads as a question, so nothing was played. `!{{.Spell}}` plays it, and `!HELP {{.Spell}}` explains it."
    negation: "that reads as a “no”, so nothing was played. Type only the command that you want, such as `!{{.Spell}}`."
    one_or_two: "that could be one command or two, so nothing was played. Type `!{{.First}}`, or `!{{.First}} {{.Second}}` for both."
    too_many:
      one: "you have 1 command this turn, not {{.Given}}. Nothing was played."
      other: "you have {{.Count}} commands this turn, not {{.Given}}. Nothing was played."
    too_many_held:
      one: "{{.Held}} is held, which leaves you 1 command. Nothing was added."
      other: "{{.Held}} is held, which leaves you {{.Count}} commands. Nothing was added."
    unknown_word: "“{{.Word}}” is neither a command nor a mage at this table. Nothing was played."
    after_done: "`!DONE` ends the turn, so no command can follow it. Nothing was played."
    target_needed: "name a target, as in `!{{.Spell}} {{.Example}}`. Your opponents: {{.Targets}}."
    bad_target: "{{.Target}} is not a living opponent. You can aim at {{.Targets}}."
    takes_no_target: "{{.Spell}} takes no target. Nothing was played."
    one_target: "{{.Spell}} takes one target. Nothing was played."
    same_name: two mages have that name. Use the abbreviation.
    nothing_to_copy: there is nothing for COPIA to copy.
    wrong_copy: "COPIA would run {{.Spells}}, not what you named. Nothing was played."
    name: "a name starts with a letter or a digit and has no brackets, as in `!MAGE Bolts of Samhain (BoS)`."
    life: "life is 0 to {{.Max}} PV."
    name_length: "a name has {{.Max}} characters at most."
    abbreviation: "an abbreviation is 1 to {{.Max}} letters or digits in parentheses, a letter first, as in `!MAGE Bolts of Samhain (BoS)`."

  judge:
    fault:
      wrong_totals: "{{.Mage}} wrote {{.Claimed}}, but the totals were {{.Expected}}."
      wrong_totals_again: "{{.Mage}} wrote {{.Claimed}}, but the players' own count gave {{.Expected}} (truly {{.True}})."
      wrong_damage: "{{.Mage}} wrote {{.Claimed}} damage for {{.Spell}}, but it was {{.Action}}."
      wrong_bonus: "{{.Mage}} wrote +{{.Claimed}} for {{.Spell}}, but the bonus was +{{.Bonus}}."
      out_of_turn: "{{.Mage}} moved on {{.Mover}}'s turn."
      too_many_commands: "{{.Mage}} gave {{.Given}} commands with a right to {{.Granted}}."
      wrong_copy: "{{.Mage}} copied {{.Named}}, but the last commands were {{.History}}."
      nothing_to_copy: "{{.Mage}} used COPIA with nothing to copy."
      bad_target: "{{.Mage}} did not name one living opponent as the target."
      unreadable: "{{.Mage}}'s move has words that are neither commands nor mages at the table."
      no_command: "{{.Mage}} named no command, so the move was worked out from the totals."
      after_end: "{{.Mage}} moved after the duel had ended."
      after_death: "{{.Mage}} moved after being out."
    followed: "{{.Fault}} Play went on from it, so it is followed as played."
    dropped: "{{.Fault}} It was not played."
    note:
      edited: "{{.Mage}}'s move is in a message that was edited afterwards."
      skipped: "{{.Note}}."
      guessed: "{{.Mage}}'s “{{.Quote}}” was read as {{.Commands}}."
      passed_over: "{{.Mage}}'s “{{.Quote}}” was taken for talk."
      refused: "The bot did not play {{.Mage}}'s “{{.Quote}}”."
      not_totals: "The numbers in {{.Mage}}'s “{{.Quote}}” were not taken for life totals."
      order: "{{.Mage}} writes {{.First}}'s life first. This report keeps to seat order."
      start: "Nobody gave the starting life. The totals fit a start of {{.Life}}."
      resent: "{{.Mage}} sent “{{.Quote}}” again. It counts once."
      resigned_in_words: "{{.Mage}} resigned, saying “{{.Quote}}”."
      held: "{{.Mage}} has given {{.Held}} and has commands to spare, so that turn is not played yet."
      played_on: "The duel was over by now, but not by the players' own count, and they played on."
      bot_differs: "The bot showed {{.Shown}} here. It had other settings, or a moderator stepped in; its transcript of the duel is the better record."
      resigned: "{{.Mage}} resigned."
      undone: "The players took the last turn back."

  help:
    goal: "Duelo de Magos: mages take turns saying one command, and the last with life points (PV) left wins. `!DUEL` challenges anyone, `!JOIN` accepts, and whoever accepts moves first."
    spells: "`!ATAQUE` 1 damage · `!FURIA` 3 to all, you too · `!VENENO` damage that grows · `!DEFESA` shield for {{.Shield}}, costs 1 · `!DUPLO` one more command next turn · `!BOMBA` +1 to your next command · `!MULTI` your next command reaches all · `!CANCELA` clears effects, costs {{.CancelCost}} · `!COPIA` repeats the last two commands"
    copy_ends_turn: COPIA ends the turn
    copy_goes_on: COPIA counts as one command
    settings: "Duelo de Magos, “{{.Preset}}” rules: CANCELA costs {{.CancelCost}} · {{.CopyRule}} · a shield lasts {{.Shield}} · a draw after {{.MaxTurns}} turns · friendly duels start at {{.Life}} PV · ranked ones start at your permanent PV ({{.Entry}} at first), and the winner takes 1 from each loser who has more than {{.MinLife}}{{if .RankedPerDay}} · ranked duels a day between the same mages: {{.RankedPerDay}}{{end}}"
  explain:
    attack: "`!ATAQUE` (`!ATTACK`): 1 damage to one opponent. With several opponents, name one: `!ATAQUE BoS`."
    fury: "`!FURIA` (`!FURY`): 3 damage to every mage, you too. If that leaves nobody standing, you win."
    poison: "`!VENENO` (`!POISON`): the duel's first deals 1 damage to everyone but you. The second deals 1 to everyone, you too, the third 2, and so on: “poison ×3” means that the next deals 3."
    defend: "`!DEFESA` (`!DEFEND`): costs 1 PV. You take no damage for the rest of this turn and {{.Shield}} more, whoever plays. Costs are still paid, and CANCELA breaks the shield."
    double: "`!DUPLO` (`!DOUBLE`): your next turn has one more command, as in `!FURIA ATAQUE`. It adds up, to {{.MaxCommands}} commands a turn; unused ones are lost."
    bomb: "`!BOMBA` (`!BOMB`): +1 to your next command other than BOMBA and MULTI: 1 more damage, turn of shield or command from DUPLO. It adds up."
    multi: "`!MULTI`: your next command other than BOMBA and MULTI reaches every mage, you too: all take the damage, or all get the shield or DUPLO's commands."
    cancel: "`!CANCELA` (`!CANCEL`): costs {{.CancelCost}} PV. Clears every mage's shield, BOMBA, MULTI and DUPLO, and leaves COPIA nothing to copy. The poison count stays."
    copy: "`!COPIA` (`!COPY`): runs the duel's last two commands, oldest first, as if you had typed them. You may name them, `!COPIA(duplo, furia)`, and a target, `!COPIA BoS`. Here {{.CopyRule}}."
    done: "`!DONE` (`!FIM`): after DUPLO, plays the commands you have given so far and gives up the rest."
    mage: "`!MAGE Bolts of Samhain (BoS)` (`!MAGO`): names your mage, in up to {{.MaxName}} characters, with an abbreviation of up to {{.MaxShort}}. A school may follow the abbreviation."
    school: "`!SCHOOL Necromancy` (`!ESCOLA`): sets your mage's school, which shows in `!PROFILE` and changes no rule. `!SCHOOL -` removes it."
  summary:
    attack: 1 damage to one opponent
    fury: 3 damage to every mage, you too
    poison: Damage that grows each time it is cast
    defend: Pay 1 PV for a shield
    double: One more command on your next turn
    bomb: +1 to your next command
    multi: Your next command reaches every mage
    cancel: Clear every shield, BOMBA, MULTI and DUPLO
    copy: Repeat the duel's last two commands
    done: Play your turn with the commands given so far
    mage: "Name your mage: Bolts of Samhain (BoS)"
    school: Choose your mage's school
