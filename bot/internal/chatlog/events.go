package chatlog

import "strings"

// Clients word a change of nick in these ways.
var (
	renamePhrases = []string{
		"is now known as ", "changed nick to ", "changed nickname to ", "changed their nick to ", "changed their nickname to ",
		"has changed nick to ", "-> ", "→ ", "ahora se llama ", "ahora es conocido como ", "agora se chama ",
		"agora é conhecido como ", "agora é conhecida como ", "é agora conhecido como ", "agora é conhecido por ",
		"mudou de apelido para ", "mudou o apelido para ", "mudou de nick para ", "mudou o nick para ",
	}
	renameLabels     = []string{"Nick change: ", "Nick\t"}
	ownRenamePhrases = []string{
		"You're now known as ", "You are now known as ", "Your nick is now ",
		"Você agora é conhecido como ", "Você é agora conhecido como ", "Agora você é conhecido como ",
		"Você mudou de apelido para ", "Seu apelido agora é ",
	}
)

// nickAfter returns the nick in text, if text is one of phrases and then a nick.
func nickAfter(text string, phrases []string) (nick string, found bool) {
	for _, phrase := range phrases {
		if nick, found := strings.CutPrefix(text, phrase); found {
			return bareNick(strings.TrimSuffix(nick, ".")), !strings.Contains(nick, " ")
		}
	}
	return "", false
}

// sitting follows the events of one run of a client, from banner to banner.
type sitting struct {
	// self is the nick of whoever kept the log, once that is sure.
	self string
	// opener is the nick whose join opened the sitting, until anyone else is heard of.
	opener  string
	started bool
	// bouncer is set once ZNC or soju has shown itself, whose star is always an action.
	bouncer bool
}

// read adds the change of nick that an event tells of, and says whether it was one.
func (s *sitting) read(e *entry, out *output) bool {
	text := e.body
	if e.shape == shapeOpen {
		text = e.rest
	}
	for _, label := range renameLabels {
		text = strings.TrimPrefix(text, label)
	}
	if nick, found := nickAfter(text, ownRenamePhrases); found {
		out.rename(e, s.self, nick)
		s.self = nick
		return true
	}
	subject, rest, _ := strings.Cut(text, " ")
	// A host in brackets may follow the nick.
	nick, found := nickAfter(strings.TrimLeft(rest[bracketSize(rest):], " "), renamePhrases)
	if found && (e.time != "" || e.shape != shapeOpen || countWords(rest) > 2) { // a bare "a -> b" is prose
		out.rename(e, bareNick(subject), nick)
		if bareNick(subject) == s.self {
			s.self = nick
		}
		return true
	}
	if e.shape == shapeEvent {
		s.observe(subject, rest)
	}
	return false
}

// observe learns whose log it is: irssi and WeeChat open with their user's own
// join, and follow only that one with a count of the channel's nicks.
func (s *sitting) observe(subject, rest string) {
	switch {
	case subject == "Joins:", subject == "Parts:", subject == "Quits:":
		s.bouncer = true
	case s.started && s.opener == "":
	case strings.Contains(rest, " has joined "), strings.Contains(rest, " entrou em "):
		s.opener = ""
		if !s.started {
			s.opener = subject
		}
	case s.opener != "" && (subject == "Irssi:" || subject == "Channel" || subject == "Canal") &&
		(strings.Contains(rest, " nick") || strings.Contains(rest, " apelido")):
		s.self, s.opener = s.opener, ""
	}
	s.started = true
}

// hearTalk closes the opening of the sitting.
func (s *sitting) hearTalk() {
	s.started, s.opener = true, ""
}
