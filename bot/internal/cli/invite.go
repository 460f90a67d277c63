package cli

import (
	"fmt"

	"duelbot/bot/internal/chat/discord"
	"duelbot/bot/internal/config"
	"duelbot/bot/internal/settings"
)

type inviteCommand struct {
	configFlag
}

func (c *inviteCommand) Run(p *program) error {
	cfg, err := config.LoadPart(c.Config, p.encoding, settings.Default(p.games), config.DiscordPart)
	if err != nil {
		return err
	}
	if cfg.Discord == nil {
		return fmt.Errorf(`%s has no "discord" section; add one with the bot's token`, c.Config)
	}
	application, err := discord.ApplicationID(cfg.Discord.Token)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(p.stdout, discord.InviteURL(application))
	return err
}
