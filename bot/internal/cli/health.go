package cli

import (
	"errors"

	"duelbot/bot/internal/config"
	"duelbot/bot/internal/health"
	"duelbot/bot/internal/settings"
)

type healthCommand struct {
	Config string `placeholder:"FILE" help:"The config file that has the address."`
	Health string `env:"DUELBOT_HEALTH" placeholder:"HOST:PORT" help:"The address itself."`
}

func (c *healthCommand) Run(p *program) error {
	if c.Health == "" && c.Config != "" {
		cfg, err := config.LoadPart(c.Config, p.encoding, settings.Default(p.games), config.HealthPart)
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
