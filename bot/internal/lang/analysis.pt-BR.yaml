analysed:
  summary: "Análise: {{.Summary}}"
  refused: "Sem análise: {{.Why}}"
  remark: "{{.Why}}."
  kind:
    missed: Vitória perdida
    given_away: Vitória entregue
    delayed: Vitória adiada

solve:
  first: "Com {{.Life}} de vida para cada um, quem joga primeiro força a vitória em {{.Turns}}, e não em menos, contando os turnos dos dois."
  second: "Com {{.Life}} de vida para cada um, quem joga em segundo força a vitória em {{.Turns}}, e não em menos, contando os turnos dos dois."
  unproved: "{{.Why}} Com {{.Life}} de vida para cada um, ninguém força a vitória em até {{.Turns}}, contando os turnos dos dois."
  interrupted: Interrompido sem nenhuma vitória provada.
  timed_out: O tempo acabou sem nenhuma vitória provada.
  exhausted: A busca não vai mais fundo, e não provou nenhuma vitória.
  turns:
    one: 1 turno
    other: "{{.Count}} turnos"
  effort: "Posições: {{.Positions}}. Tempo: {{.Time}}."
  line: "A vitória mais curta contra a defesa mais longa:"
  progress: "profundidade {{.Depth}}, posições {{.Positions}}, {{.Time}}"
