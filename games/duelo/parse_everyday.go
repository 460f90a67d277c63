package duelo

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"duelbot/games"
	"duelbot/games/internal/typing"
)

// This file reads the everyday words of a line that is meant for the bot, as in
// "!ataco a Ana e depois veneno kkk". Any word that is not listed refuses the line.

var (
	// targetLeads come before a target, and commandLeads between "and" and a command.
	targetLeads  = typing.NewWords("a o na no em ao pra pro para contra seu meu at on to against the my")
	commandLeads = typing.NewWords("a o um uma outro outra mais eu vou uso usar jogo lanço an the another i use cast")
	// turnWords follow FIM, as in "passo a vez" and "end my turn".
	turnWords = typing.NewWords("a o de do da meu minha vez turno jogada my the of turn")

	opponentWords = typing.NewWords("ele ela nele nela você vc ti inimigo inimiga oponente adversário adversária him her you enemy opponent")
	selfWords     = typing.NewWords("mim myself")
	everyoneWords = typing.NewWords("todos geral all everyone everybody")

	repetition = regexp.MustCompile(`^(?:x ?([2-9])|([2-9]) ?x)\b`)
)

// everydayWord reads what is neither a command by its proper name nor a mage.
func (p *parser) everydayWord(word, rest string) error {
	if s, ok := spellInForm(word); ok {
		// "dobrar ataque" may mean "double the attack".
		next, _ := games.CutWord(strings.TrimLeft(rest, " "))
		if second, isSpell := spellNamed(next); isSpell && s != attack {
			return refuse("one_or_two", games.Args{"First": games.Text(s), "Second": games.Text(second)})
		}
		return p.add(command{Spell: s}, rest)
	}
	if slices.Contains(passForms, word) || p.move.done && turnWords.Has(word) {
		p.rest, p.move.done = rest, true
		return nil
	}
	if after, found := typing.CutChatter(p.rest); found {
		p.rest = after
		return nil
	}
	if after, found := p.cutJoiner(); found {
		p.rest = after
		return nil
	}
	if p.last() == nil {
		return p.unknown()
	}
	if found := repetition.FindStringSubmatch(p.rest); found != nil {
		return p.repeat(amountOf(found[1]+found[2]), p.rest[len(found[0]):])
	}
	return p.targetPhrase()
}

// cutJoiner skips words such as "e depois uma", if a command follows them. Without
// one, "ataque depois" means "attack later".
func (p *parser) cutJoiner() (rest string, found bool) {
	word, rest := cutField(p.rest)
	if !typing.IsJoiner(word) {
		return "", false
	}
	for {
		word, after := cutField(strings.TrimPrefix(rest, p.prefix))
		if !typing.IsJoiner(word) && !commandLeads.Has(word) {
			_, named := spellNamed(word)
			_, inForm := spellInForm(word)
			return rest, named || inForm || slices.Contains(doneVerb().Names(), word)
		}
		rest = after
	}
}

// cutField takes a word or a joining sign, and the spaces and commas after it.
func cutField(text string) (word, rest string) {
	if word, rest = games.CutWord(text); word == "" && text != "" && typing.IsJoiner(text[:1]) {
		word, rest = text[:1], text[1:]
	}
	return word, strings.TrimLeft(rest, " ,")
}

// repeat reads the "x2" of "ataque x2".
func (p *parser) repeat(times int, rest string) error {
	for range times - 1 {
		if err := p.add(command{Spell: p.last().Spell, Target: p.last().Target}, rest); err != nil {
			return err
		}
	}
	return nil
}

// targetPhrase reads "na Ana", "at him" or "em todos".
func (p *parser) targetPhrase() error {
	s := p.last().Spell
	hitsAll := s == fury || s == poison
	for text := p.rest; ; {
		seat, afterName, err := p.roster.cutName(text)
		word, afterWord := games.CutWord(text)
		if err == nil || word != "" {
			p.rest = text // a refusal is about the name, and not the "no" before it
		}
		switch {
		case err == nil && hitsAll && len(p.roster) == 2 && seat != p.seat:
			// With one opponent, "veneno na Ana" says only what the spell does anyway.
			p.rest = afterName
			return nil
		case err == nil:
			return p.aim(seat, afterName)
		case !errors.Is(err, errNoName):
			return err
		case targetLeads.Has(word):
			text = strings.TrimLeft(afterWord, " ")
			continue
		case opponentWords.Has(word) && (s.aimed() || hitsAll && len(p.roster) == 2),
			everyoneWords.Has(word) && (hitsAll || s == multi),
			selfWords.Has(word) && (s == defend || s == double || s == bomb):
			p.rest = afterWord
			return nil
		}
		if seat, afterName, found := p.roster.cutWordOfName(text); found {
			return p.aim(seat, afterName)
		}
		return p.unknown()
	}
}

// doubt words the refusal of a line that asks about a command or says no to it. It
// looks at what could not be read, and is nil if that does neither.
func (p *parser) doubt() error {
	args := games.Args{"Spell": games.Text("FIM")}
	if c := p.last(); c != nil {
		args["Spell"] = games.Text(c.Spell)
	} else if !p.move.done {
		return nil
	}
	words := strings.FieldsFunc(p.rest, func(r rune) bool { return strings.ContainsRune(" ,;.!()", r) })
	// Before a mage, "no" is Portuguese for "at the".
	for i := range words[:max(0, len(words)-1)] {
		if _, _, err := p.roster.cutName(words[i+1]); words[i] == "no" && err == nil {
			words[i] = ""
		}
	}
	switch {
	case typing.HasQuestionMark(p.rest) || slices.ContainsFunc(words, typing.IsQuestionWord):
		return refuse("question", args)
	case typing.HasNegatingEmoji(p.rest) || slices.ContainsFunc(words, typing.IsNegation):
		return refuse("negation", args)
	}
	return nil
}
