# Model-written and model-labelled. Written later, to keep tuning from fitting a few questions.
- query: "Wie ändere ich die Breite einer Spalte?"
  pages: [/de/text/scalc/guide/row_height, /de/text/swriter/guide/table_sizing]
  answers: ["Ziehen", "Spaltenbreite"]
- query: "Wie füge ich ein Sonderzeichen wie das Copyright-Symbol ein?"
  pages: [/de/text/shared/guide/insert_specialchar, /de/text/shared/01/04100000]
  answers: ["Einfügen – Sonderzeichen"]
- query: "Wie kann ich Änderungen im Dokument nachverfolgen?"
  pages: [/de/text/shared/guide/redlining_enter, /de/text/shared/guide/redlining, /de/text/shared/01/02230000]
  answers: ["Aufzeichnen"]
- query: "Wie stelle ich von Zoll auf Zentimeter um?"
  pages: [/de/text/shared/guide/measurement_units]
  answers: ["Maßeinheit"]
- query: "Wie lege ich eine Notiz an einer Zelle an?"
  pages: [/de/text/scalc/guide/note_insert]
  answers: ["Kommentar"]
- query: "Wie sortiere ich Daten alphabetisch?"
  pages:
    [
      /de/text/scalc/guide/database_sort,
      /de/text/scalc/01/12030000,
      /de/text/scalc/01/12030100,
      /de/text/shared/02/12010000,
    ]
  answers: ["Daten – Sortieren", "aufsteigend"]
- query: "Wie lasse ich Text um ein Bild herumfließen?"
  pages: [/de/text/swriter/guide/wrap, /de/text/swriter/01/05060200]
  answers: ["Umlauf"]
- query: "Wie ändere ich die Sprache der Rechtschreibprüfung?"
  pages: [/de/text/shared/guide/language_select]
  answers: ["Extras", "Zeichen"]
- query: "Wie kopiere ich die Formatierung auf anderen Text?"
  pages: [/de/text/shared/guide/paintbrush, /de/text/shared/02/paintbrush]
  answers: ["übertragen"]
- query: "Wie erzeuge ich ein Diagramm aus meinen Daten?"
  pages: [/de/text/shared/guide/chart_insert]
  answers: ["Einfügen – Diagramm", "Diagramm einfügen"]
- query: "Wie fülle ich Zellen mit einer fortlaufenden Zahlenreihe?"
  pages: [/de/text/scalc/guide/calc_series, /de/text/scalc/01/02140600]
  answers: ["Ausfüll", "ziehen"]
- query: "Wie bleibt ein Zellbezug beim Kopieren gleich?"
  pages: [/de/text/scalc/guide/relativ_absolut_ref]
  answers: ["Dollar", "$A$1"]
- query: "Wie blende ich eine Folie in der Präsentation aus?"
  pages: [/de/text/simpress/guide/individual]
  answers: ["ausblenden"]
- query: "Wie nummeriere ich die Zeilen am Seitenrand?"
  pages: [/de/text/swriter/guide/numbering_lines, /de/text/swriter/01/06180000]
  answers: ["Zeilennummerierung"]
- query: "Wie suche ich nach einem Synonym?"
  pages: [/de/text/swriter/guide/using_thesaurus, /de/text/shared/01/06020000]
  answers: ["Thesaurus"]
- query: "Wie schalte ich die Wortvorschläge beim Tippen aus?"
  pages: [/de/text/swriter/guide/word_completion, /de/text/shared/01/06040600]
  answers: ["Wortergänzung"]
- query: "Wie starte ich das Programm ohne Oberfläche von der Kommandozeile?"
  pages: [/de/text/shared/guide/start_parameters]
  answers: ["--headless"]
- query: "Wie schwärze ich vertrauliche Stellen?"
  pages: [/de/text/shared/guide/redaction, /de/text/shared/guide/auto_redact]
  answers: ["Schwärz", "Redig"]
- query: "Wie bekomme ich das Firmenlogo auf alle Folien?"
  pages: [/de/text/simpress/guide/footer, /de/text/simpress/guide/masterpage]
  answers: ["Master"]
- query: "Wie rechne ich mit Uhrzeiten, etwa die Differenz?"
  pages: [/de/text/scalc/guide/calc_timevalues, /de/text/scalc/guide/calc_date]
  answers: ["Formel"]
