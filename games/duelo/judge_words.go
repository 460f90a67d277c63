package duelo

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"duelbot/games/internal/typing"
)

// This file has the vocabulary of duels played by hand. Live play uses none of it.

var (
	// shortForms are abbreviations, plurals and spellings by ear.
	shortForms = map[spell]typing.Words{
		attack: typing.NewWords("atq ataq atak atake atac atck ataques attacks atacando"),
		fury:   typing.NewWords("furias fur"),
		poison: typing.NewWords("venenos poisons ven"),
		defend: typing.NewWords("def defesas defends escudo shield"),
		double: typing.NewWords("dup duplos"),
		bomb:   typing.NewWords("bombas bombs"),
		cancel: typing.NewWords("canc cancels"),
		mimic:  typing.NewWords("copies"),
	}
	pastForms = map[spell]typing.Words{
		attack: typing.NewWords("ataquei atacou attacked"),
		poison: typing.NewWords("envenenei envenenou poisoned"),
		defend: typing.NewWords("defendi defendeu defended"),
		cancel: typing.NewWords("cancelei cancelou cancelled canceled"),
		mimic:  typing.NewWords("copiei copiou copied"),
	}
	// notTypos are everyday words that are one letter away from a command.
	notTypos = typing.NewWords("duelo copa multa fria feria fura canela boba bamba depend attach prison")

	// leadWords can stand between a command and the word that governs it, as in "não vou usar a FURIA".
	leadWords = typing.NewWords(`a o um uma de da do com eu vc você tu ele ela me te vou vai ia usar uso usa use usasse dar dou der desse
		jogar jogo joga jogasse fazer faço faz fizer mandar mando manda lançar lanço ir for fosse quero quer ter tem tenho eh mais outro outra
		i you he she t to the an will would going gonna play cast want m am is it`)
	// supposingWords make a question or a supposition of the command after them.
	supposingWords = typing.NewWords(`se caso quanto quantos qto qual como quando porque pq será posso pode podia poderia devia deveria devo talvez
		quase pensei pensando imagina ou if maybe how what which when why can could should almost or`)
	denyingWords = typing.NewWords("não naum n ñ nem nunca jamais sem not dont don didn won never without")
	// retractions take back the command before them.
	retractions = typing.NewWords("não naum nem nunca jamais nada mentira brincadeira zoeira not nope nah jk kidding")
	// corrections replace the command or the totals before them.
	corrections = typing.NewWords("digo ops opa oops aliás dizer corrigindo correção errei mean meant")
	// commentsBefore and commentsAfter show that a command is being talked about.
	commentsBefore = typing.NewWords(`que q esse essa aquele aquela desse dessa nesse nessa seu sua teu tua belo bela bom boa ótimo ótima baita
		maldito maldita tanto tanta só foi era usou usei deu dei jogou joguei fez fiz mandou mandei tomei levei odeio adoro amo
		próximo próxima último última pelo pela that this your nice good great damn was used played did hate love next last`)
	commentsAfter = typing.NewWords(`do da dos das dele dela deles eh foi era tá está tava doeu dói custa dura serve funciona ganhou perdeu venceu
		joga jogou bonito bonita bom boa ruim fraco fraca forte chato chata roubado roubada apelão apelona hein ontem
		is was hurt hurts costs sucks won lost`)

	// ownPast is how some players tell of the move that they are making.
	ownPast = typing.NewWords("usei joguei mandei lancei ataquei defendi envenenei cancelei copiei used played")

	lifeWords    = typing.NewWords("pv pvs hp vida vidas life lives lp pts pontos placar score")
	ownWords     = typing.NewWords("eu mim meu minha to tou estou fico tenho i me my mine")
	theirWords   = typing.NewWords("vc você voce tu ti te ele ela seu sua teu tua c ce you u your")
	linkWords    = typing.NewWords("com de em pra para pro fica ficou tá está tem cai vai agora m am re are is at has have to for left")
	damageWords  = typing.NewWords("dano danos dmg damage tira tiro toma leva perde perco pago paga custa causa causando menos")
	doneWords    = typing.Words(doneVerb().Names())
	prepositions = typing.NewWords("de da do com por of with for")
	twiceWords   = typing.NewWords("dois duas two twice")
)

// spelling says how closely a word names a spell.
type spelling int

const (
	exact spelling = iota
	// variant is a verb, an abbreviation, or a name with stretched letters.
	variant
	pastTense
	misspelt
)

type spelt struct {
	spell    spell
	spelling spelling
}

// knownSpellings maps words, with their repeated letters squeezed, to spells.
var knownSpellings = sync.OnceValue(func() map[string]spelt {
	known := map[string]spelt{}
	for _, s := range spells {
		for _, word := range slices.Concat(properNames()[s], verbForms[s], shortForms[s]) {
			known[squeeze(word)] = spelt{s, variant}
		}
		for _, word := range pastForms[s] {
			known[squeeze(word)] = spelt{s, pastTense}
		}
	}
	return known
})

var properNames = sync.OnceValue(func() map[spell][]string {
	names := map[spell][]string{}
	for _, s := range spells {
		names[s] = append([]string{strings.ToLower(string(s))}, englishNames[s]...)
	}
	return names
})

// squeeze turns "fuuuriaaa" into "furia".
func squeeze(word string) string {
	for i := 1; i < len(word); i++ {
		if word[i] == word[i-1] {
			return string(slices.Compact([]rune(word)))
		}
	}
	return word
}

// spellLike finds the spell that a folded word may stand for.
func spellLike(word string) (spelt, bool) {
	squeezed := squeeze(word)
	if found, ok := knownSpellings()[squeezed]; ok {
		if slices.Contains(properNames()[found.spell], word) {
			found.spelling = exact
		}
		return found, true
	}
	const shortest, longest = 4, 12
	if len(squeezed) < shortest || len(squeezed) > longest {
		return spelt{}, false
	}
	for _, s := range spells {
		for _, name := range properNames()[s] {
			if (isTypoOf(word, name) || squeezed != word && isTypoOf(squeezed, name)) && !notTypos.Has(word) {
				return spelt{s, misspelt}, true
			}
		}
	}
	return spelt{}, false
}

// isTypoOf allows one wrong, missing or extra letter, or two that changed places. The
// first letter has to be right, unless it is one of those two.
func isTypoOf(word, name string) bool {
	const shortestName = 5
	extra := utf8.RuneCountInString(word) - len(name)
	if len(name) < shortestName || extra < -1 || extra > 1 || word[0] != name[0] && (word[0] != name[1] || word[1] != name[0]) {
		return false
	}
	for i := 1; len(word) == len(name) && i < len(name); i++ {
		if word[i-1] != name[i-1] {
			if word[i-1] == name[i] && word[i] == name[i-1] && word[i+1:] == name[i+1:] {
				return true
			}
			break
		}
	}
	return levenshtein.ComputeDistance(word, name) == 1
}
