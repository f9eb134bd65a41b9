# A company site. The company and its prices are invented.
title: Tidewrack Studio
description: A web studio that moves small organisations to new websites without losing their readers.
language: en
scheme: tidewrack
author: Tidewrack Studio

license:
  name: CC BY 4.0
  url: https://creativecommons.org/licenses/by/4.0/
attribution:
  owner: Tidewrack Studio
  terms: Name the studio and link to the page.

organization:
  name: Tidewrack Studio
  legalName: Tidewrack Studio Ltd (a fictional company)
  channels:
    - type: email
      value: hello@tidewrack.example
      note: Answered within two working days.

profiles:
  website: {}

forms:
  checklists:
    launch:
      page: /launch-checklist
  report: {}

contentSignals: { search: true, aiInput: true, aiTrain: false }
agents:
  facts:
    - Prices are fixed, in euros, and exclude VAT.
  doNotClaim:
    - That the studio guarantees a ranking or a mention in an assistant's answers.
  questions:
    - What does a site move cost?
    - How do I build a redirect map?
    - What should I check before a launch?
