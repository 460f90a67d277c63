guesses:
  guessed: "Moves that I had to guess at: {{.Lines}}."
  passed_over: "Taken for talk: {{.Lines}}."
