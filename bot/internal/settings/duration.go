package settings

import (
	"strconv"
	"strings"
	"time"

	"duelbot/games"
)

const (
	day         = 24 * time.Hour
	maxDuration = 365 * day
)

// parseDuration reads what [time.ParseDuration] does, and days: "2d", "1d 12h", "3 min".
func parseDuration(setting games.Setting) (time.Duration, error) {
	text := strings.NewReplacer(" ", "", "min", "m").Replace(games.Fold(setting.Value))
	var (
		days float64
		rest time.Duration
		err  error
	)
	if count, after, hasDays := strings.Cut(text, "d"); hasDays {
		days, err = strconv.ParseFloat(count, 64)
		text = after
		if text == "" {
			text = "0"
		}
	}
	if err == nil {
		rest, err = time.ParseDuration(text)
	}
	if total := days*float64(day) + float64(rest); err == nil && days >= 0 && rest >= 0 && total <= float64(maxDuration) {
		return time.Duration(total), nil
	}
	return 0, &games.SettingError{Setting: setting, Allowed: []string{"0", "90s", "3m", "12h", "2d", "… 365d"}}
}
