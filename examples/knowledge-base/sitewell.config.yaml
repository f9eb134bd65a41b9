# A knowledge base in German, English and Slovak. Its publisher is invented.
title: Fundstelle
description: Wie Suchmaschinen und KI-Agenten Websites finden, lesen und zitieren.
language: de
author: Fundstelle

license:
  name: CC BY 4.0
  url: https://creativecommons.org/licenses/by/4.0/
attribution:
  owner: Fundstelle
  terms: Nennen Sie Fundstelle, die URL des Artikels und die Lizenz CC BY 4.0.

profiles:
  knowledge-base:
    attributionTerms:
      en: Name Fundstelle, the article's URL and the CC BY 4.0 licence.
      sk: Uveďte názov Fundstelle, adresu článku a licenciu CC BY 4.0.
