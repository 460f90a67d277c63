package cli

import (
	"errors"
	"fmt"

	"duelbot/bot/internal/chat/discord"
	"duelbot/bot/internal/config"
	"duelbot/bot/internal/health"
	"duelbot/bot/internal/settings"
)

type checkCommand struct {
	configFlag
}

func (c *checkCommand) Run(p *program) error {
	cfg, err := c.load(p)
	if err != nil {
		return err
	}
	if _, err := cfg.LoadGames(p.games); err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "%s is valid.\nDatabase: %s\n", c.Config, cfg.Database)
	for _, game := range p.games {
		files := cfg.Files[game.Name()]
		for _, cards := range files.Cards {
			fmt.Fprintf(p.stdout, "Cards for %s: %s\n", game.Name(), cards.Name)
		}
		if files.BanList.Name != "" {
			fmt.Fprintf(p.stdout, "Ban list for %s: %s\n", game.Name(), files.BanList.Name)
		}
	}
	for _, network := range cfg.IRC {
		fmt.Fprintf(p.stdout, "IRC %s: %s as %s, in", network.Name, network.Server, network.Nick)
		for _, channel := range network.Channels {
			fmt.Fprint(p.stdout, " ", channel.Name)
		}
		fmt.Fprintln(p.stdout)
	}
	if cfg.Discord != nil {
		fmt.Fprintln(p.stdout, "Discord: on")
	} else if len(cfg.IRC) == 0 {
		fmt.Fprintln(p.stdout, `It names no network, which will do for "play" but not for "serve".`)
	}
	return nil
}

type inviteCommand struct {
	configFlag
}

func (c *inviteCommand) Run(p *program) error {
	cfg, err := c.load(p)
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

type healthCommand struct {
	Config string `placeholder:"FILE" help:"The config file that has the address."`
	Health string `env:"DUELBOT_HEALTH" placeholder:"HOST:PORT" help:"The address itself."`
}

func (c *healthCommand) Run(p *program) error {
	if c.Health == "" && c.Config != "" {
		cfg, err := config.Load(c.Config, settings.Default(p.games))
		if err != nil {
			return err
		}
		c.Health = cfg.Health
	}
	if c.Health == "" {
		return errors.New(`no address to ask; give --health, or --config with "health" set in it`)
	}
	if err := health.Ask(p.ctx, c.Health, p.stdout); err != nil {
		return failure{err}
	}
	return nil
}
