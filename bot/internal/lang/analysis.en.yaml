analysed:
  summary: "Analysis: {{.Summary}}"
  refused: "No analysis: {{.Why}}"
  remark: "{{.Why}}."
  kind:
    missed: Missed win
    given_away: Given away
    delayed: Delayed win

solve:
  first: "From {{.Life}} life each, the player who moves first forces a win in {{.Turns}}, and no fewer, counting both players' turns."
  second: "From {{.Life}} life each, the player who moves second forces a win in {{.Turns}}, and no fewer, counting both players' turns."
  unproved: "{{.Why}} From {{.Life}} life each, neither player can force a win within {{.Turns}}, counting both players' turns."
  interrupted: Interrupted with no win proved.
  timed_out: Out of time with no win proved.
  exhausted: The search can go no deeper, and has proved no win.
  turns:
    one: 1 turn
    other: "{{.Count}} turns"
  effort: "Positions: {{.Positions}}. Time: {{.Time}}."
  line: "The shortest win against the longest defence:"
  progress: "depth {{.Depth}}, positions {{.Positions}}, {{.Time}}"
