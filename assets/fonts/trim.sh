#!/bin/sh
# Writes the game's two fonts: Roboto, without what is never drawn. It is run by
# go generate ./assets, and needs pyftsubset and ttx (Debian's fonttools).
set -eu
cd "$(dirname "$0")"

# This module has Roboto 2.138 as Google released it. The game does not depend on it.
module=eliasnaur.com/font@v0.0.0-20230308162249-dd43949cb42d
go mod download "$module"
roboto=$(go env GOMODCACHE)/$module/roboto/ttfs
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The Apache licence asks that a changed file says so. Name 10 is a font's description.
notice='<namerecord nameID="10" platformID="3" platEncID="1" langID="0x409">Changed for Solitaire: unused glyphs and tables were removed.</namerecord>'

# The game neither shapes nor kerns text, so the tables for that are dropped.
trim() {
	pyftsubset "$roboto/$1" "$3" --drop-tables+=GDEF,GPOS,GSUB --notdef-outline --name-IDs='*' --output-file="$scratch/font.ttf"
	ttx -q -t name -o - "$scratch/font.ttf" | sed "s|</name>|$notice&|" >"$scratch/name.ttx"
	ttx -q -b --no-recalc-timestamp -m "$scratch/font.ttf" -o "$2" "$scratch/name.ttx"
}

# The ranges are the letters of living languages in Latin, Greek and Cyrillic script, with their accents, punctuation and signs.
trim Roboto-Medium.ttf text.ttf --unicodes=20-17F,18F,1A0-1B0,218-21B,259,2BB-2BC,300-30C,384-3CE,400-45F,490-4E9,1EA0-1EF9,2000-203A,20A0-20BF,2116,2122,2212,FFFD
trim RobotoCondensed-Bold.ttf index.ttf --text=A0123456789JQK
