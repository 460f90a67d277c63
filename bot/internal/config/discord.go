package config

import (
	"gopkg.in/yaml.v3"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord"
	"duelbot/bot/internal/settings"
)

func (d *decoder) discord(n *yaml.Node) {
	options := &discord.Options{MessageContent: true}
	faults := len(d.faults)
	d.config.Settings.Places[chat.Place{Network: discord.Network}] = d.place(n, fields{
		"token":           d.text(&options.Token),
		"api_url":         d.matching(&options.APIURL, isWebURL, "an address such as http://127.0.0.1:8080"),
		"message_content": d.boolean(&options.MessageContent),
		"servers": d.discordPlaces(&options.Servers, func(id string) chat.Place {
			return chat.Place{Network: discord.Network, Society: discord.Society(id)}
		}, settings.ModeratorsKey, settings.AdminsKey),
		"channels": d.discordPlaces(&options.Channels, func(id string) chat.Place {
			return chat.Place{Network: discord.Network, Channel: id}
		}, settings.ModeratorsKey),
	}, settings.ModeratorsKey, settings.AdminsKey)
	d.require(n, "token: ${DISCORD_TOKEN}")
	if len(d.faults) > faults {
		return
	}
	if _, err := discord.New(*options); err != nil {
		d.fail(n, "%v", err)
	}
	d.config.Discord = options
}

// discordPlaces reads a list of servers or channels with settings of their own, and adds them to ids.
func (d *decoder) discordPlaces(ids *[]string, placeOf func(id string) chat.Place, identityKeys ...string) field {
	return func(n *yaml.Node) {
		d.list(n, func(n *yaml.Node) {
			var id string
			layer := d.place(n, fields{"id": d.matching(&id, isSnowflake, "the number that Copy ID gives in Discord")}, identityKeys...)
			d.require(n, "id: 123456789012345678")
			if id == "" {
				return
			}
			if _, twice := d.config.Settings.Places[placeOf(id)]; twice {
				d.fail(n, "%s is listed twice; keep one of the two", id)
			}
			d.config.Settings.Places[placeOf(id)] = layer
			*ids = append(*ids, id)
		})
	}
}
