# A knowledge base in German, English and Slovak. Its publisher is invented.
title: Fundstelle
description: Wie Suchmaschinen und KI-Agenten Websites finden, lesen und zitieren.
language: de
author: Fundstelle

license:
  name: CC BY 4.0
  url: https://creativecommons.org/licenses/by/4.0/
# One text serves every language, so it is a pattern and not a sentence.
attribution:
  owner: Fundstelle
  terms: "Fundstelle (fundstelle.example), URL, CC BY 4.0"

profiles:
  knowledge-base: {}
