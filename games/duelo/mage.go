package duelo

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"duelbot/games"
)

const (
	maxNameLength  = 32
	maxShortLength = 6
)

var _ games.Characters = game{}

func (game) CharacterVerbs() (name, school games.Verb) {
	return games.Verb{Portuguese: "mago", English: "mage", Summary: say("summary.mage", nil)},
		games.Verb{Portuguese: "escola", English: "school", Summary: say("summary.school", nil)}
}

// ParseCharacter reads "Name (Abbreviation) school", of which only the name is needed (D1).
func (g game) ParseCharacter(text string) (games.Character, error) {
	name, rest, hasShort := strings.Cut(text, "(")
	mage := games.Character{Name: strings.TrimSpace(name)}
	if err := checkName(mage.Name); err != nil || !hasShort {
		return mage, err
	}

	short, school, closed := strings.Cut(rest, ")")
	mage.Short = strings.TrimSpace(short)
	first, _ := utf8.DecodeRuneInString(mage.Short)
	_, extra := games.CutWord(mage.Short)
	if !closed || !unicode.IsLetter(first) || extra != "" || utf8.RuneCountInString(mage.Short) > maxShortLength {
		return mage, refuse("abbreviation", games.Args{"Max": games.Number(maxShortLength)})
	}

	var err error
	mage.School, err = g.ParseSchool(strings.TrimLeft(school, " ,;:-"))
	return mage, err
}

func (g game) ParseSchool(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	// The profile says "school" itself, so "escola: Fogo" is kept as "Fogo".
	_, verb := g.CharacterVerbs()
	if word, rest, labelled := strings.Cut(text, ":"); labelled {
		if word = games.Fold(word); word == verb.Portuguese || word == verb.English {
			text = strings.TrimSpace(rest)
		}
	}
	return text, checkName(text)
}

// checkName keeps a name from passing for a command or for the game's notation.
func checkName(name string) error {
	if utf8.RuneCountInString(name) > maxNameLength {
		return refuse("name_length", games.Args{"Max": games.Number(maxNameLength)})
	}
	if word, _ := games.CutWord(name); word == "" || strings.ContainsAny(games.Fold(name), "[]()") {
		return refuse("name", nil)
	}
	return nil
}

func (game) DescribeCharacter(mage games.Character) games.Phrase {
	name := mage.Name
	if mage.Short != name {
		name += " (" + mage.Short + ")"
	}
	if mage.School == "" {
		return say("mage", games.Args{"Name": games.Text(name)})
	}
	return say("mage_of_school", games.Args{"Name": games.Text(name), "School": games.Text(mage.School)})
}
