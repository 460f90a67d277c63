package chatlog

import (
	"strings"
	"unicode"
)

const (
	maxStampBytes = 64
	// maxMonthBytes fits the abbreviation of a month in most languages.
	maxMonthBytes = 7
)

// dateWords are the words that a date is written with, in English and Portuguese.
var dateWords = func() map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq("today yesterday last at hoje ontem às as de") {
		words[word] = true
	}
	for name := range strings.FieldsSeq(`
		january february march april may june july august september october november december
		janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
		monday tuesday wednesday thursday friday saturday sunday
		segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo`) {
		words[name], words[string([]rune(name)[:3])] = true, true
	}
	return words
}()

// cutStamp splits a leading timestamp, with any brackets, from the rest of a line.
func cutStamp(line string) (stamp, rest string) {
	start := len(line) - len(strings.TrimLeft(line, " "))
	end := start + bracketedStampSize(line[start:])
	if end == start {
		end += bareStampSize(line[start:])
	} else if next := strings.TrimPrefix(line[end:], " "); bracketedStampSize(next) > 0 {
		end = len(line) - len(next) + bracketedStampSize(next) // as in [date] [time]
	}
	return line[start:end], line[end:]
}

// isStamp says whether text is a timestamp and no more.
func isStamp(text string) bool {
	stamp, rest := cutStamp(text)
	return stamp != "" && strings.TrimSpace(rest) == ""
}

func bracketedStampSize(text string) int {
	if text == "" || text[0] != '[' && text[0] != '(' {
		return 0
	}
	closer := byte(']')
	if text[0] == '(' {
		closer = ')'
	}
	end := strings.IndexByte(text[:min(len(text), maxStampBytes)], closer)
	if end < 0 || !hasClock(text[1:end]) && !isDate(text[1:end]) {
		return 0
	}
	return end + 1
}

// bareStampSize measures a run of words that holds a clock or a date in figures.
func bareStampSize(text string) int {
	size, clock, needsDay := 0, false, false
	for at := 0; at < min(len(text), maxStampBytes); {
		word := firstWord(text[at:])
		switch {
		case word == "":
			return size
		case isFigures(word) && hasClock(word):
			if clock || needsDay {
				return size
			}
			size, clock = at+len(word), true
		case isDate(word), clock && isClockSuffix(word):
			size = at + len(word)
		case clock:
			return size
		case isFigures(word):
			needsDay = false
		case at == 0 && len(word) <= maxMonthBytes && startsWithDay(text[len(word):]) && isLetters(word):
			needsDay = true // a month in any language
		case !isDateWord(word):
			return size
		}
		at = len(text) - len(strings.TrimLeft(text[at+len(word):], " "))
	}
	return size
}

// firstWord stops at "<" too, since some themes put no space before the nick.
func firstWord(text string) string {
	for at := range len(text) {
		if char := text[at]; char == ' ' || char == '\t' || char == '<' {
			return text[:at]
		}
	}
	return text
}

func startsWithDay(text string) bool {
	text = strings.TrimLeft(text, " ")
	return text != "" && isDigit(text[0])
}

func isDigit(char byte) bool { return '0' <= char && char <= '9' }

func isLetters(word string) bool {
	return !strings.ContainsFunc(word, func(char rune) bool { return !unicode.IsLetter(char) && char != '.' })
}

func isDateWord(word string) bool {
	return dateWords[strings.ToLower(strings.TrimRight(word, ".,"))]
}

// isFigures accepts numbers as in "4,", "21h04", "9:04pm" or "2024-03-04T21:04:05Z".
func isFigures(word string) bool {
	if !isDigit(word[0]) {
		return false
	}
	for at := range len(word) {
		if !isDigit(word[at]) && strings.IndexByte(":-/.,+TZhapmAPM", word[at]) < 0 {
			return false
		}
	}
	// "42:" is a nick, and "21:04:" a clock.
	return word[len(word)-1] != ':' || hasClock(word)
}

func hasClock(text string) bool {
	for at := 1; at+2 < len(text); at++ {
		if (text[at] == ':' || text[at] == 'h') && isDigit(text[at-1]) && isDigit(text[at+1]) && isDigit(text[at+2]) {
			return true
		}
	}
	return false
}

// isDate accepts three parts, as in 24/03/2022 or 04-Mar-20; two are life totals.
func isDate(word string) bool {
	word = strings.TrimSuffix(word, ",")
	if len(word) < len("1/1/24") || !isDigit(word[0]) || !isDigit(word[len(word)-1]) {
		return false
	}
	separators := 0
	for at := range len(word) {
		switch word[at] {
		case '/', '-', '.':
			separators++
		case ' ':
			return false
		}
	}
	return separators == 2
}

// isClockSuffix accepts the half of the day, a time zone or a year.
func isClockSuffix(word string) bool {
	switch word {
	case "AM", "PM", "am", "pm", "a.m.", "p.m.", "UTC", "GMT", "BRT":
		return true
	}
	digits := strings.TrimLeft(word, "+-")
	return len(digits) >= len("0300") && isFigures(digits)
}
