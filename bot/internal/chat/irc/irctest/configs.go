package irctest

import "text/template"

// settings fill in the configuration files. A port of 0 stays closed.
type settings struct {
	Port, TLSPort, LinkPort int
	Password                string
	Certificate             Certificate
	ForLoad                 bool
	Flood                   Flood
	Modules                 []string
	NoEcho, Penalties       bool
}

func parse(text string) *template.Template {
	return template.Must(template.New("config").Parse(text))
}

// Flood limits are off unless a test asks for them, and so is every look-up that would leave the machine.
var ngircdConfig = parse(`[Global]
Name = irc.test
Info = test server
AdminInfo1 = test
AdminInfo2 = test
AdminEMail = admin@irc.test
MotdPhrase = welcome
Listen = 127.0.0.1
Ports = {{.Port}}
{{with .Password}}Password = {{.}}{{end}}
[Limits]
MaxConnectionsIP = 0
MaxJoins = 0
MaxNickLength = 30
{{if not .Penalties}}MaxPenaltyTime = 0{{end}}
[Options]
DNS = no
Ident = no
PAM = no
{{if .TLSPort}}[SSL]
Ports = {{.TLSPort}}
CertFile = {{.Certificate.CertFile}}
KeyFile = {{.Certificate.KeyFile}}
{{end}}`)

var inspircdConfig = parse(`<server name="irc.test" description="test server" network="Test" id="1AA">
<admin name="test" nick="admin" email="admin@irc.test">
<bind address="127.0.0.1" port="{{.Port}}" type="clients">
<dns enabled="no" server="127.0.0.1">
<connect name="all" allow="*" {{with .Password}}password="{{.}}"{{end}}
	resolvehostnames="no" useident="no"
	fakelag="{{if .Flood.Lag}}yes{{else}}no{{end}}"
	threshold="{{or .Flood.Threshold 100000000}}" commandrate="{{or .Flood.CommandRate 100000000}}"
	recvq="16M" softsendq="16M" hardsendq="64M" timeout="60" pingfreq="120"
	localmax="5000" globalmax="5000" limit="5000" maxchans="20000" maxconnwarn="no">
{{if .ForLoad}}
<performance softlimit="4000" somaxconn="4000" netbuffersize="65534" clonesonconnect="no">
<options casemapping="rfc1459" defaultmodes="not">
{{else}}
<performance softlimit="1000" clonesonconnect="no">
<options casemapping="rfc1459" defaultmodes="notH 50:1h">
<module name="chanhistory">
<chanhistory maxlines="50" prefixmsg="no" bots="yes">
{{if not .NoEcho}}<module name="ircv3_echomessage">{{end}}
{{end}}
{{range .Modules}}<module name="{{.}}">{{end}}
<module name="botmode">
<module name="callerid">
<module name="cap">
<module name="customprefix">
<customprefix name="halfop" letter="h" prefix="%" rank="20000" ranktoset="30000">
<module name="ircv3">
<module name="ircv3_accounttag">
<module name="ircv3_batch">
<module name="ircv3_capnotify">
<module name="ircv3_chghost">
<module name="ircv3_ctctags">
<module name="ircv3_msgid">
<module name="ircv3_servertime">
<module name="namesx">
<module name="services_account">
<module name="uhnames">
<module name="vhost">
<vhost user="cloak" pass="cloak" host="` + CloakedHost + `">
{{if .TLSPort}}
<module name="ssl_gnutls">
<module name="sslinfo">
<sslprofile name="tls" provider="gnutls" hash="sha256" requestclientcert="yes" cafile="" crlfile="" dhfile=""
	certfile="{{.Certificate.CertFile}}" keyfile="{{.Certificate.KeyFile}}">
<bind address="127.0.0.1" port="{{.TLSPort}}" type="clients" sslprofile="tls">
{{end}}{{if .LinkPort}}
<module name="spanningtree">
<module name="sasl">
<sasl target="services.test" requiressl="no">
<bind address="127.0.0.1" port="{{.LinkPort}}" type="servers">
<link name="services.test" ipaddr="127.0.0.1" port="{{.LinkPort}}" allowmask="127.0.0.0/8" sendpass="link" recvpass="link">
<uline server="services.test" silent="yes">
{{end}}`)

var athemeConfig = parse(`loadmodule "modules/protocol/inspircd";
loadmodule "modules/backend/opensex";
loadmodule "modules/crypto/pbkdf2v2";
loadmodule "modules/nickserv/main";
loadmodule "modules/nickserv/cert";
loadmodule "modules/nickserv/identify";
loadmodule "modules/nickserv/info";
loadmodule "modules/nickserv/logout";
loadmodule "modules/nickserv/register";
loadmodule "modules/saslserv/main";
loadmodule "modules/saslserv/external";
loadmodule "modules/saslserv/plain";
serverinfo {
	name = "services.test"; desc = "test services"; numeric = "2AA"; netname = "Test";
	adminname = "admin"; adminemail = "admin@irc.test"; registeremail = "admin@irc.test";
	hidehostsuffix = "users.test"; auth = none; casemapping = rfc1459; recontime = 1;
	maxlogins = 3; maxusers = 1000; mdlimit = 30; emaillimit = 10; emailtime = 300;
	loglevel = { error; info; };
};
uplink "irc.test" { host = "127.0.0.1"; port = {{.LinkPort}}; password = "link"; };
nickserv { nick = "NickServ"; user = "services"; host = "services.test"; real = "accounts"; maxnicks = 5; };
saslserv { nick = "SaslServ"; user = "services"; host = "services.test"; real = "SASL"; };
general { flood_msgs = 0; };
`)

var emptyDatabase = parse("")
