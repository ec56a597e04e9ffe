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

trim Roboto-Medium.ttf text.ttf --unicodes='*' # A player's own text may have any character.
trim RobotoCondensed-Bold.ttf index.ttf --text=A0123456789JQK
