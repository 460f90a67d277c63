package discordtest

import (
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// flagContentSwitchedOn is an application's flag for the Message Content switch.
const flagContentSwitchedOn = 1 << 19

// Portal holds the application's settings in the developer portal. The zero value suits the bot.
type Portal struct {
	// ContentIntentOff refuses logins that ask for Message Content.
	ContentIntentOff bool
	EndpointURL      string
	CodeGrant        bool
}

// SetPortal changes the application's settings.
func (s *Server) SetPortal(portal Portal) {
	defer s.lock()()
	s.portal = portal
}

func (s *Server) getBotUser(*http.Request) answer { return answer{http.StatusOK, botUser.object()} }

func (s *Server) getApplication(*http.Request) answer {
	flags := flagContentSwitchedOn
	if s.portal.ContentIntentOff {
		flags = 0
	}
	return answer{http.StatusOK, object{
		"id": BotID, "flags": flags, "interactions_endpoint_url": nullable(s.portal.EndpointURL), "bot_require_code_grant": s.portal.CodeGrant,
	}}
}

func (s *Server) listCommands(*http.Request) answer {
	return answer{http.StatusOK, append([]discordgo.ApplicationCommand{}, s.rest.commands...)}
}

func (s *Server) listGuilds(r *http.Request) answer {
	const most = 200
	page := []object{}
	for _, g := range s.guilds {
		if !g.left && g.ID > r.FormValue("after") && len(page) < most {
			granted := s.permissions(botUser, Channel{GuildID: g.ID})
			page = append(page, object{"id": g.ID, "name": g.Name, "permissions": strconv.FormatInt(granted, 10)})
		}
	}
	return answer{http.StatusOK, page}
}

func (s *Server) getGuild(r *http.Request) answer {
	g := s.guild(r.PathValue("id"))
	if g.left {
		return refuse(http.StatusNotFound, discordgo.ErrCodeUnknownGuild)
	}
	data := s.guildObject(g)
	for _, gatewayOnly := range []string{"channels", "threads", "members"} {
		delete(data, gatewayOnly)
	}
	return answer{http.StatusOK, data}
}

// getMember describes someone as they were when they last acted.
func (s *Server) getMember(r *http.Request) answer {
	user, ok := s.rest.users[r.PathValue("user")]
	if !ok {
		return refuse(http.StatusNotFound, discordgo.ErrCodeUnknownMember)
	}
	member := user.member()
	member["user"] = user.object()
	return answer{http.StatusOK, member}
}
