package duelo

import (
	"slices"
	"strings"

	"duelbot/games"
)

// spell is one of the nine commands, spelt as in the author's text.
type spell string

const (
	attack spell = "ATAQUE"
	fury   spell = "FURIA"
	poison spell = "VENENO"
	defend spell = "DEFESA"
	double spell = "DUPLO"
	bomb   spell = "BOMBA"
	multi  spell = "MULTI"
	cancel spell = "CANCELA"
	mimic  spell = "COPIA"
)

var spells = []spell{attack, fury, poison, defend, double, bomb, multi, cancel, mimic}

// englishNames gives each spell's English name, then any aliases.
var englishNames = map[spell][]string{
	attack: {"attack"},
	fury:   {"fury"},
	poison: {"poison"},
	defend: {"defend", "defense", "defence"},
	double: {"double"},
	bomb:   {"bomb"},
	multi:  {"multi"},
	cancel: {"cancel"},
	mimic:  {"copy"},
}

// verbForms are other ways to say a spell. They count only in a line that is meant
// for the bot, since without the prefix "defendo" may well be talk.
var verbForms = map[spell][]string{
	attack: {"atacar", "ataca", "ataco", "atk"},
	poison: {"envenenar", "envenena", "enveneno"},
	defend: {"defender", "defende", "defendo"},
	double: {"duplicar", "duplico", "dobrar", "dobro"},
	cancel: {"cancelar", "cancelo"},
	mimic:  {"copiar", "copio"},
}

// slips get only a suggestion when a line starts with them. "!cancelar" may be an
// attempt to call the duel off.
var slips = map[spell][]string{
	defend: {"escudo", "shield", "block", "bloquear"},
	cancel: {"cancelar"},
}

// passForms stand for FIM in a line that is meant for the bot.
var passForms = []string{"passar", "passo", "pass", "encerrar"}

func (s spell) verb() games.Verb {
	names := englishNames[s]
	forms := slices.DeleteFunc(slices.Clone(verbForms[s]), func(form string) bool { return slices.Contains(slips[s], form) })
	return games.Verb{
		Portuguese: strings.ToLower(string(s)),
		English:    names[0],
		Aliases:    slices.Concat(names[1:], forms),
		Slips:      slips[s],
		Summary:    say("summary."+names[0], nil),
	}
}

// doneVerb plays a turn that has commands to spare (D5).
func doneVerb() games.Verb {
	return games.Verb{Portuguese: "fim", English: "done", Aliases: append([]string{"end"}, passForms...), Summary: say("summary.done", nil)}
}

// isDone reports whether a folded word is FIM by one of its proper names.
func isDone(word string) bool {
	return slices.Contains(doneVerb().Names(), word) && !slices.Contains(passForms, word)
}

// spellInForm finds the spell that a folded word is one of the [verbForms] of.
func spellInForm(word string) (spell, bool) {
	for _, s := range spells {
		if slices.Contains(verbForms[s], word) {
			return s, true
		}
	}
	return "", false
}

// spellNamed finds the spell that a folded word names.
func spellNamed(word string) (spell, bool) {
	for _, s := range spells {
		if strings.EqualFold(word, string(s)) || slices.Contains(englishNames[s], word) {
			return s, true
		}
	}
	return "", false
}

// aimed reports whether the spell can take a target (D10, D21).
func (s spell) aimed() bool { return s == attack || s == mimic }

func spellNames(list []spell) []games.Value {
	names := make([]games.Value, len(list))
	for i, s := range list {
		names[i] = games.Text(s)
	}
	return names
}
