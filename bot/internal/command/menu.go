package command

import (
	"errors"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/lang"
	"duelbot/games"
)

// Menu describes the commands to a platform that lists them. A name that two
// games share is listed once.
func (t *Table) Menu(catalog *lang.Catalog) ([]chat.Command, error) {
	var errs []error
	localize := func(phrase games.Phrase) chat.Localized {
		english, englishErr := catalog.Render(phrase, lang.Voice{Language: lang.English})
		portuguese, portugueseErr := catalog.Render(phrase, lang.Voice{Language: lang.Portuguese})
		errs = append(errs, englishErr, portugueseErr)
		return chat.Localized{English: english.String(), Portuguese: portuguese.String()}
	}

	var menu []chat.Command
	listed := map[string]bool{}
	for _, c := range t.all {
		if listed[c.English] {
			continue
		}
		listed[c.English] = true
		entry := chat.Command{
			Name:        chat.Localized{English: c.English, Portuguese: c.Portuguese},
			Description: localize(c.Summary),
			Rank:        c.Rank,
		}
		for _, p := range c.Params {
			entry.Params = append(entry.Params, chat.Param{
				Name:        chat.Localized{English: p.English, Portuguese: p.Portuguese},
				Description: localize(p.Summary()),
				Kind:        p.Kind,
				Required:    p.Required,
			})
		}
		menu = append(menu, entry)
	}
	return menu, errors.Join(errs...)
}
