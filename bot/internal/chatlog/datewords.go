package chatlog

import "strings"

// These words are needed only where neither a bracket nor a dash sets the time apart from the name.
var (
	dateWords = wordSet(`today yesterday last at on in the hoje ontem às as à de da do del hoy ayer a la las heute gestern um
		hier aujourd'hui le oggi ieri alle 今日 昨日 午前 午後 上午 下午 晚上 오전 오후 오늘 어제 วันนี้ เมื่อวานนี้ เวลา พ.ศ. г. в`,
		`january february march april may june july august september october november december
		janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
		monday tuesday wednesday thursday friday saturday sunday
		segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo`)
	ageUnits = wordSet("second minute min hour h day week segundo minuto hora dia semana", "")
	// clockWords follow a clock.
	clockWords = wordSet(`am pm a.m. p.m. a. p. m. h hs hrs uhr น. 分 ص م utc gmt brt cet cest est edt pst pdt jst ict
		manhã tarde noite madrugada mañana noche morning afternoon evening night`, "")
)

// wordSet has each word in small letters, in capitals and with a capital. Names also get their first three letters.
func wordSet(words, names string) map[string]bool {
	all := strings.Fields(words)
	for name := range strings.FieldsSeq(names) {
		all = append(all, name, string([]rune(name)[:3]))
	}
	set := map[string]bool{}
	for _, word := range all {
		letters := []rune(word)
		set[word] = true
		if len(letters) > 1 { // a lone capital is more likely an initial
			set[strings.ToUpper(word)], set[strings.ToUpper(string(letters[0]))+string(letters[1:])] = true, true
		}
	}
	return set
}

func isDateWord(word string) bool {
	return dateWords[strings.TrimRight(word, ".,")] || strings.HasSuffix(word, ".") && dateWords[word]
}
