guesses:
  guessed: "Jogadas que precisei interpretar: {{.Lines}}."
  passed_over: "Tratei como conversa: {{.Lines}}."
