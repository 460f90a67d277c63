package settings

import (
	"path"
	"slices"
	"strings"

	"duelbot/bot/internal/chat"
)

// Moderates reports whether these settings make a message's sender a moderator.
func (s Settings) Moderates(m chat.Message) bool {
	return slices.Contains(m.Roles, s.ModeratorRole) || listed(s.Moderators, m.From)
}

// Administers reports whether the config file makes a user an admin of the society.
func (s Settings) Administers(user chat.User) bool { return listed(s.Admins, user) }

// IRC nicks have brackets and backslashes, which are no wildcards there.
var maskLiterals = strings.NewReplacer(`\`, `\\`, "[", `\[`, "/", "\x00")

// listed matches a Discord id, an IRC account, or an IRC mask with * and ?. A bare
// nick matches nobody, since anyone can take it.
func listed(identities []string, user chat.User) bool {
	return slices.ContainsFunc(identities, func(identity string) bool {
		identity = strings.ToLower(identity)
		if strings.Contains(identity, "@") {
			matches, _ := path.Match(maskLiterals.Replace(identity), strings.ReplaceAll(user.Mask, "/", "\x00")) // escaped, so well formed
			return matches
		}
		return user.Proof == chat.Verified && (user.ID == identity || user.ID == "account:"+identity)
	})
}
