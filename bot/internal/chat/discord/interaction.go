package discord

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

// Discord's limits on autocompletion.
const (
	maxChoices      = 25
	maxChoiceLength = 100
)

func (d *dispatcher) onInteraction(ctx context.Context, e event, data interactionData) {
	message := d.origin(e, data)
	if message.From.ID == "" || d.repeated(data.ID) {
		return
	}
	data.ApplicationID = cmp.Or(data.ApplicationID, d.self.ID)
	x := newExchange(d.Adapter, data, message)
	switch data.Type {
	case discordgo.InteractionApplicationCommandAutocomplete:
		d.complete(ctx, x, d.completion(data, message))
		return
	case discordgo.InteractionApplicationCommand:
		message.Addressed, message.Unseen = true, true
		message.Text = d.commandText(data, &message)
		message.Attachment = d.commandFile(data)
	case discordgo.InteractionMessageComponent:
		message.Click = data.Data.CustomID
	default:
		return
	}
	d.pings.noteActivity(data.ChannelID, message.From.ID, e.at)
	if data.GuildID != "" {
		d.people.see(data.GuildID, message)
	}
	message.Answer = x.answer
	x.deferAt(e.at.Add(d.timing.deferAfter))
	d.sink.Receive(message)
}

// origin says who interacted, and where.
func (d *dispatcher) origin(e event, data interactionData) chat.Message {
	message := chat.Message{BotName: d.botName(data.GuildID)}
	if data.GuildID == "" {
		message.Channel = chat.Channel{Network: Network, Locale: data.Locale}
		message.From = data.User.asChat("")
		return message
	}
	g := d.activeGuild(data.GuildID, e.shard)
	message.Channel = g.chatChannel(data.ChannelID)
	message.Channel.Parent = cmp.Or(message.Channel.Parent, data.Channel.threadParent())
	message.Channel.Locale = cmp.Or(message.Channel.Locale, data.GuildLocale)
	message.From = data.Member.User.asChat(data.Member.Nick)
	message.Rank = data.Member.Permissions.rank()
	if message.From.ID == g.owner() {
		message.Rank = chat.Admin
	}
	message.Roles = data.Member.Roles
	return message
}

// command returns what was invoked. A client may still offer a command of an
// older version, which is passed on by name for the bot to refuse.
func (d *dispatcher) command(data interactionData) chat.Command {
	if command, ok := d.menu.byName[data.Data.Name]; ok {
		return command
	}
	return chat.Command{Name: chat.Localized{English: data.Data.Name}}
}

// commandText spells a slash command out, and lists its mentions in message.
func (d *dispatcher) commandText(data interactionData, message *chat.Message) string {
	command := d.command(data)
	words := append([]string{command.Name.English}, data.values(command.Params)...)
	return d.mentionable(data).resolve(strings.Join(words, " "), message)
}

// commandFile returns the first file given to a slash command, or nil.
func (d *dispatcher) commandFile(data interactionData) *chat.Attachment {
	for _, param := range d.command(data).Params {
		if file, given := data.Data.Resolved.Attachments[data.option(param).text()]; given && param.Kind == chat.FileParam {
			return d.files.attachment(file)
		}
	}
	return nil
}

func (d *dispatcher) mentionable(data interactionData) directory {
	resolved := data.Data.Resolved
	names := directory{users: map[string]chat.User{}, guild: d.guilds.get(data.GuildID), roles: resolved.Roles, channels: resolved.Channels}
	for id, user := range resolved.Users {
		names.users[id] = user.asChat(resolved.Members[id].Nick)
	}
	return names
}

func (data interactionData) option(param chat.Param) optionData {
	for _, option := range data.Data.Options {
		if option.Name == slashName(param.Name.English) {
			return option
		}
	}
	return optionData{}
}

// values returns the parameters that were given, as they would be typed.
func (data interactionData) values(params []chat.Param) []string {
	var values []string
	for _, param := range params {
		value := strings.TrimSpace(data.option(param).text())
		if value == "" || param.Kind == chat.FileParam {
			continue
		}
		switch param.Kind {
		case chat.FlagParam:
			if value == "true" {
				values = append(values, param.Name.English)
			}
		case chat.KeyedParam:
			values = append(values, param.Name.English+"="+value)
		case chat.UserParam:
			values = append(values, "<@"+value+">")
		case chat.RoleParam:
			values = append(values, "<@&"+value+">")
		case chat.ChannelParam:
			values = append(values, "<#"+value+">")
		default:
			values = append(values, value)
		}
	}
	return values
}

func (d *dispatcher) completion(data interactionData, origin chat.Message) chat.Completion {
	command := d.command(data)
	completion := chat.Completion{Channel: origin.Channel, From: origin.From, Command: command.Name.English}
	focused := slices.IndexFunc(command.Params, func(param chat.Param) bool { return data.option(param).Focused })
	if focused < 0 {
		return completion
	}
	completion.Param = command.Params[focused].Name.English
	completion.Typed = data.option(command.Params[focused]).text()
	names := d.mentionable(data)
	for _, value := range data.values(command.Params[:focused]) {
		completion.Before = append(completion.Before, names.resolve(value, &chat.Message{}))
	}
	return completion
}

// complete asks the sink on a goroutine of its own, since the sink may block.
// Under a flood it drops requests: the next keystroke brings another.
func (d *dispatcher) complete(ctx context.Context, x *exchange, completion chat.Completion) {
	select {
	case d.completing <- struct{}{}:
	default:
		return
	}
	d.tasks.Go(func() {
		defer func() { <-d.completing }()
		defer d.survive("autocomplete")
		var suggestions []string
		if completion.Param != "" {
			suggestions = d.sink.Complete(completion)
		}
		x.respond(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, choicesOf(suggestions))
	})
}

type choiceList struct {
	Choices []discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

func choicesOf(suggestions []string) choiceList {
	list := choiceList{Choices: []discordgo.ApplicationCommandOptionChoice{}}
	for _, suggestion := range suggestions {
		if text := clip(strings.TrimSpace(suggestion), maxChoiceLength); text != "" && len(list.Choices) < maxChoices {
			list.Choices = append(list.Choices, discordgo.ApplicationCommandOptionChoice{Name: text, Value: text})
		}
	}
	return list
}
