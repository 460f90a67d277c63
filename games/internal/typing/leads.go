package typing

// This file knows the words that can come before a verb.

var (
	verbLeads  = NewWords("eu vou agora ok i ll will now please")
	queryLeads = NewWords("ver mostra mostrar a o as meu minha minhas show see me my the")
)

// IsVerbLead reports whether a word can come before any verb, as in "eu vou atacar".
func IsVerbLead(word string) bool { return verbLeads.Has(word) || IsJoiner(word) }

// IsQueryLead reports whether a word can come before a verb that only asks, as in "show my hand".
func IsQueryLead(word string) bool { return queryLeads.Has(word) }
