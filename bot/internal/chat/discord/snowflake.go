package discord

import (
	"strconv"
	"time"
)

// snowflake is one of Discord's ids as a number. Later ids are greater.
type snowflake uint64

const (
	// snowflakeEpoch is the start of 2015, in milliseconds.
	snowflakeEpoch = 1420070400000
	// snowflakeTimeShift is how many bits lie below the time.
	snowflakeTimeShift = 22
)

// parseSnowflake returns zero for what is not an id.
func parseSnowflake(id string) snowflake {
	number, err := strconv.ParseUint(id, 10, 64)
	if err != nil {
		return 0
	}
	return snowflake(number)
}

// snowflakeAt returns the lowest id that Discord could give at a time.
func snowflakeAt(t time.Time) snowflake {
	return snowflake(max(0, t.UnixMilli()-snowflakeEpoch)) << snowflakeTimeShift
}

func (s snowflake) String() string { return strconv.FormatUint(uint64(s), 10) }

// shardOf returns the shard that gets a server's events. DMs, which have no server, go to shard 0.
func shardOf(guildID string, shards int) int {
	return int(parseSnowflake(guildID) >> snowflakeTimeShift % snowflake(shards))
}
