// Package lang words phrases in a channel's language. The bot's own sentences
// are in the YAML files here; each game brings its own.
package lang

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"gopkg.in/yaml.v3"

	"duelbot/games"
)

// Language is one of the languages that the bot speaks, as its tag.
type Language string

// The languages of the bot.
const (
	English    Language = "en"
	Portuguese Language = "pt-BR"
)

// All lists the languages.
func All() []Language { return []Language{English, Portuguese} }

// Parse finds the language meant by a tag, a locale such as pt_BR.UTF-8, or a name.
func Parse(text string) (Language, bool) {
	switch word, _ := games.CutWord(games.Fold(strings.TrimSpace(text))); word {
	case "en", "english", "ingles":
		return English, true
	case "pt", "ptbr", "portugues", "portuguese":
		return Portuguese, true
	}
	return "", false
}

// Name is what a verb is called in the language.
func (l Language) Name(verb games.Verb) string {
	if l == Portuguese {
		return verb.Portuguese
	}
	return verb.English
}

//go:embed *.yaml
var ownMessages embed.FS

// Catalog holds every sentence of the bot and its games.
type Catalog struct {
	localizers map[Language]*i18n.Localizer
}

// NewCatalog loads the bot's sentences and those of the games.
func NewCatalog(all []games.Game) (*Catalog, error) {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	sources := []fs.FS{ownMessages}
	for _, game := range all {
		sources = append(sources, game.Messages())
	}

	catalog := &Catalog{localizers: map[Language]*i18n.Localizer{}}
	for _, l := range All() {
		for _, source := range sources {
			if _, err := bundle.LoadMessageFileFS(source, string(l)+".yaml"); err != nil {
				return nil, fmt.Errorf("load the messages in %s: %w", l, err)
			}
		}
		catalog.localizers[l] = i18n.NewLocalizer(bundle, string(l))
	}
	return catalog, nil
}
