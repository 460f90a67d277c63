package discord

import (
	"bytes"
	"fmt"
	"math/big"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

// permissions is the low end of Discord's set of permission bits.
type permissions uint64

const everyPermission = ^permissions(0)

// UnmarshalJSON reads a decimal number of any length, quoted or not.
func (p *permissions) UnmarshalJSON(data []byte) error {
	var bits big.Int
	if err := bits.UnmarshalJSON(bytes.Trim(data, `"`)); err != nil {
		return fmt.Errorf("reading permissions: %w", err)
	}
	*p = permissions(bits.And(&bits, new(big.Int).SetUint64(uint64(everyPermission))).Uint64())
	return nil
}

func (p permissions) rank() chat.Rank {
	switch {
	case p&(discordgo.PermissionAdministrator|discordgo.PermissionManageServer) != 0:
		return chat.Admin
	case p&discordgo.PermissionManageMessages != 0:
		return chat.Moderator
	default:
		return chat.Member
	}
}

// overwritten applies together those of a channel's overwrites that concern the ids.
func (p permissions) overwritten(overwrites []overwriteData, ids ...string) permissions {
	var allow, deny permissions
	for _, overwrite := range overwrites {
		if slices.Contains(ids, overwrite.ID) {
			allow |= overwrite.Allow
			deny |= overwrite.Deny
		}
	}
	return p&^deny | allow
}
