package discordtest

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Post is a message of the bot, by whichever route it came.
type Post struct {
	ID      string
	Channel Channel
	Content string
	Embeds  []discordgo.MessageEmbed
	Buttons []Button
	Files   []File
	// Pinged and PingedRoles hold the ids of the users and roles that were notified.
	Pinged, PingedRoles []string

	Ephemeral bool
	// Reader is the id of the only user who can see a DM or an ephemeral message.
	Reader string
	// Edited says that this is a new state of the earlier post with the same ID.
	Edited bool

	kind discordgo.MessageType
	// interactionID is that of the interaction which the post answers, if any.
	interactionID string
}

// Button is a button of a [Post].
type Button struct {
	ID    string                `json:"custom_id"`
	Label string                `json:"label"`
	Style discordgo.ButtonStyle `json:"style"`
}

// Next waits for the oldest post that has not been returned yet.
func (s *Server) Next() Post {
	s.t.Helper()
	return s.NextWhere(func(Post) bool { return true })
}

// NextIn is [Server.Next] for one channel or DM.
func (s *Server) NextIn(channel Channel) Post {
	s.t.Helper()
	return s.NextWhere(func(p Post) bool { return p.Channel.ID == channel.ID })
}

// NextWhere is [Server.Next] for the posts that match. Others stay unread.
func (s *Server) NextWhere(match func(Post) bool) Post {
	s.t.Helper()
	var post Post
	s.await("the bot to post", func() bool {
		i := slices.IndexFunc(s.rest.unread, match)
		if i >= 0 {
			post = s.rest.unread[i]
			s.rest.unread = slices.Delete(s.rest.unread, i, i+1)
		}
		return i >= 0
	})
	return post
}

// Unread returns, without waiting, the posts that no Next has returned.
func (s *Server) Unread() []Post {
	defer s.lock()()
	return slices.Clone(s.rest.unread)
}

// newResponse starts a post that answers an interaction.
func (s *Server) newResponse(in *interaction, body messageBody) Post {
	post := Post{ID: s.newID(), Channel: in.channel, Ephemeral: body.ephemeral(), Reader: in.channel.RecipientID, interactionID: in.id}
	if post.Ephemeral {
		post.Reader = in.user.ID
	}
	if in.kind == discordgo.InteractionApplicationCommand {
		post.kind = discordgo.MessageTypeChatInputCommand
	}
	return post
}

// publish shows a new or edited post. What body leaves out stays as it was.
func (s *Server) publish(post Post, body messageBody) Post {
	_, post.Edited = s.rest.messages[post.ID]
	if body.Content != nil {
		post.Content = *body.Content
	}
	// Without the permission, the embeds are dropped in silence.
	if body.Embeds != nil && s.botMay(post.Channel, discordgo.PermissionEmbedLinks) {
		post.Embeds = body.Embeds
	}
	if body.Components != nil {
		post.Buttons = nil
		for _, row := range body.Components {
			post.Buttons = append(post.Buttons, row.Components...)
		}
	}
	if body.Attachments != nil {
		post.Files = body.files
	}
	post.Pinged, post.PingedRoles = post.notified("<@", body.AllowedMentions.Users), post.notified("<@&", body.AllowedMentions.Roles)
	s.rest.messages[post.ID] = post
	s.rest.unread = append(s.rest.unread, post)
	if !post.Ephemeral {
		s.record(post.message())
	}
	return post
}

// notified returns those of the allowed ids that a new post mentions.
func (p Post) notified(opening string, allowed []string) []string {
	var ids []string
	for _, id := range allowed {
		if !p.Edited && strings.Contains(p.Content, opening+id+">") {
			ids = append(ids, id)
		}
	}
	return ids
}

func (p Post) message() Message {
	return Message{ID: p.ID, kind: p.kind, channel: p.Channel, author: botUser, content: p.Content, edited: p.Edited, interactionID: p.interactionID}
}
