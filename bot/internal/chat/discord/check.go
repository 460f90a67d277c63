package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

// An application has one of these flags when it may ask for the Message Content intent.
const (
	flagContentApproved   = 1 << 18
	flagContentSwitchedOn = 1 << 19
)

// checkTries is how often Check repeats a request that hits a rate limit.
const checkTries = 3

type applicationData struct {
	ID          string `json:"id"`
	Flags       uint64 `json:"flags"`
	EndpointURL string `json:"interactions_endpoint_url"`
	CodeGrant   bool   `json:"bot_require_code_grant"`
}

// checker collects the findings of one Check.
type checker struct {
	*Adapter
	bot         userData
	application applicationData
	findings    []chat.Finding
}

// Check implements [chat.Checker]. It only reads, and starts no gateway session,
// so it neither disturbs a running bot nor uses up a login.
func (a *Adapter) Check(ctx context.Context) []chat.Finding {
	ctx, cancel := context.WithTimeout(ctx, a.timing.check)
	defer cancel()
	defer a.rest.close()
	c := &checker{Adapter: a}
	if !c.checkToken(ctx) {
		return c.findings
	}
	steps := []func(context.Context){c.checkApplication, c.checkGateway, c.checkCommands, c.checkServers}
	for _, id := range a.channels {
		steps = append(steps, func(ctx context.Context) { c.checkChannel(ctx, id) })
	}
	for _, step := range steps {
		if ctx.Err() != nil {
			c.note(chat.Fails, "The time ran out before everything was checked. See https://discordstatus.com, and try again.")
			break
		}
		step(ctx)
	}
	return c.findings
}

func (c *checker) note(result chat.Result, format string, args ...any) {
	c.findings = append(c.findings, chat.Finding{Result: result, Text: fmt.Sprintf(format, args...)})
}

func (c *checker) noteUnanswered(what string, err error) {
	c.note(chat.Fails, "Discord did not tell %s (%v). Try again; if there is an api_url, see that it passes every request on.", what, err)
}

// read waits out a rate limit but not an outage, which the operator would rather hear of.
func (c *checker) read(ctx context.Context, r request) (err error) {
	r.method = http.MethodGet
	for range checkTries {
		err = c.rest.try(ctx, r)
		if _, limited := errors.AsType[rateLimited](err); !limited {
			break
		}
	}
	return err
}

func (c *checker) checkToken(ctx context.Context) bool {
	err := c.read(ctx, request{path: "/users/@me", result: &c.bot})
	switch {
	case err == nil:
		c.note(chat.Works, "The token works, and is that of %s.", c.bot.Username)
	case asRefusal(err).status == http.StatusUnauthorized:
		c.note(chat.Fails, "Discord refuses the token. Reset it on the Bot page of the developer portal, and put the new one in discord.token.")
	default:
		c.note(chat.Fails, "Discord cannot be reached (%v). Check this machine's connection, any proxy or api_url, and https://discordstatus.com.", err)
	}
	return err == nil
}

func (c *checker) checkApplication(ctx context.Context) {
	c.application.ID = c.bot.ID
	if err := c.read(ctx, request{path: "/applications/@me", result: &c.application}); err != nil {
		c.noteUnanswered("whether the Message Content intent is on", err)
		return
	}
	switch allowed := c.application.Flags&(flagContentApproved|flagContentSwitchedOn) != 0; {
	case !c.messageContent:
		c.note(chat.Works, "The Message Content intent is not needed: with message_content: false, people play by slash commands and buttons.")
	case allowed:
		c.note(chat.Works, "The Message Content intent is on, so typed commands work.")
	default:
		c.note(chat.Fails, "The Message Content intent is off, so Discord will refuse the bot. Turn it on on the Bot page of the developer portal, "+
			"or set message_content: false to play by slash commands and buttons.")
	}
	if c.application.EndpointURL != "" {
		c.note(c.withoutSlashCommands(), "Slash commands and buttons go to the application's Interactions Endpoint URL, and never reach the bot. "+
			"Empty that field on the General Information page of the developer portal.")
	}
	if c.application.CodeGrant {
		c.note(chat.Limited, "The invite link will not work while Requires OAuth2 Code Grant is on. Turn it off on the Bot page of the developer portal.")
	}
}

// withoutSlashCommands says how bad it is if they do not work.
func (c *checker) withoutSlashCommands() chat.Result {
	if c.messageContent {
		return chat.Limited
	}
	return chat.Fails
}

// checkGateway opens a socket, and hangs up without logging in.
func (c *checker) checkGateway(ctx context.Context) {
	gateway, err := c.findGateway(ctx)
	if err != nil {
		c.noteUnanswered("where its gateway is", err)
		return
	}
	socket, err := dialGateway(ctx, socketURL(gateway.URL), requestTimeout)
	if err != nil {
		c.note(chat.Fails, "The gateway cannot be reached (%v), so the bot would hear nothing. Let WebSocket connections through any firewall or proxy.", err)
		return
	}
	socket.Close()
	if wait := gateway.quotaDelay(); wait > 0 {
		c.note(chat.Fails, "Today's logins are used up, and the bot cannot connect for %v. Look for a copy of it that keeps restarting.", wait.Round(time.Minute))
		return
	}
	c.note(chat.Works, "The gateway can be reached.")
}

func (c *checker) checkCommands(ctx context.Context) {
	var registered []struct {
		Name string `json:"name"`
	}
	if err := c.read(ctx, request{path: commandsPath(c.application.ID), result: &registered}); err != nil {
		c.noteUnanswered("which slash commands are registered", err)
		return
	}
	missing := slices.Clone(c.menu.commands)
	for _, command := range registered {
		missing = slices.DeleteFunc(missing, func(ours *discordgo.ApplicationCommand) bool { return ours.Name == command.Name })
	}
	const remedy = "`duelbot serve` registers them when it connects; if it has run already, its log says what went wrong."
	switch {
	case len(registered) == 0:
		c.note(chat.Limited, "No slash commands are registered yet. %s", remedy)
	case len(missing) > 0:
		var names []string
		for _, command := range missing {
			names = append(names, "/"+command.Name)
		}
		c.note(chat.Limited, "Some slash commands are not registered yet: %s. %s", strings.Join(names, ", "), remedy)
	default:
		c.note(chat.Works, "The slash commands are registered, %d in all.", len(registered))
	}
}
