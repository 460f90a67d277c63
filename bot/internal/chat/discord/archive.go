package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

// maxPage is the most messages that Discord gives at once.
const maxPage = 100

var (
	errNoMessageContent = errors.New("the bot may not read messages while message_content is false")
	errNoHistory        = errors.New("the bot lacks View Channel or Read Message History")
	errNoGuild          = errors.New("it is not in a server that the bot is connected to")
)

// Recent implements [chat.Archive]. Discord's own notices and messages without
// text count towards the limit, and are left out.
func (a *Adapter) Recent(ctx context.Context, channel chat.Channel, limit int) ([]chat.Past, error) {
	g := a.guilds.get(guildOf(channel))
	messages, err := a.latestMessages(ctx, g, channel, limit)
	if err != nil {
		return nil, fmt.Errorf("discord: reading the history of channel %s: %w", channel.ID, err)
	}
	// History comes without nicks, so the people seen lend theirs.
	bot := g.bot()
	names := directory{guild: g, users: map[string]chat.User{bot.User.ID: bot.User.asChat(bot.Nick)}}
	for _, seen := range a.people.in(g.id) {
		names.users[seen.user.ID] = seen.user
	}
	var history []chat.Past
	for _, data := range slices.Backward(messages) {
		if data.Author.ID == bot.User.ID {
			data.Content = unescape(data.Content)
		}
		if past := data.asPast(names); data.written() && past.Text != "" {
			history = append(history, past)
		}
	}
	return history, nil
}

// latestMessages returns the newest first.
func (a *Adapter) latestMessages(ctx context.Context, g *guild, channel chat.Channel, limit int) ([]messageData, error) {
	switch {
	case !a.messageContent:
		return nil, errNoMessageContent
	case g == nil:
		return nil, errNoGuild
	}
	var messages []messageData
	query := url.Values{}
	for len(messages) < limit {
		size := min(limit-len(messages), maxPage)
		query.Set("limit", strconv.Itoa(size))
		var page []messageData
		err := a.rest.do(ctx, request{method: http.MethodGet, path: messagesPath(channel.ID), query: query, result: &page})
		switch {
		case asRefusal(err).status == http.StatusForbidden:
			return nil, fmt.Errorf("%w: %w", errNoHistory, err)
		case err != nil:
			return nil, cmp.Or(ctx.Err(), err)
		}
		messages = append(messages, page...)
		if len(page) < size {
			break
		}
		query.Set("before", page[len(page)-1].ID)
	}
	// Without the permission Discord answers as if the channel were empty.
	bot := g.bot()
	if len(messages) == 0 && g.permissions(bot.User.ID, bot.Roles, cmp.Or(channel.Parent, channel.ID))&discordgo.PermissionReadMessageHistory == 0 {
		return nil, errNoHistory
	}
	return messages, nil
}

// messagesAfter returns up to limit of the messages that follow one, oldest first. It waits
// out an outage until ctx ends. Along with an error it returns those read so far.
func (a *Adapter) messagesAfter(ctx context.Context, channelID string, after snowflake, limit int) ([]messageData, error) {
	var messages []messageData
	for len(messages) < limit {
		size := min(limit-len(messages), maxPage)
		query := url.Values{"after": {after.String()}, "limit": {strconv.Itoa(size)}}
		var page []messageData
		if err := a.rest.do(ctx, request{method: http.MethodGet, path: messagesPath(channelID), query: query, result: &page, persistent: true}); err != nil {
			return messages, err
		}
		slices.Reverse(page)
		if messages = append(messages, page...); len(page) < size {
			break
		}
		after = parseSnowflake(page[len(page)-1].ID)
	}
	return messages, nil
}

// asPast adds to names the users that the message mentions and it lacks.
func (m messageData) asPast(names directory) chat.Past {
	for _, user := range m.Mentions {
		names.users[user.ID] = cmp.Or(names.users[user.ID], user.asChat(""))
	}
	return chat.Past{
		From:   cmp.Or(names.users[m.Author.ID], m.Author.asChat("")),
		Text:   names.resolve(unwrap(m.Content), &chat.Message{}),
		Edited: m.EditedAt != "",
	}
}
