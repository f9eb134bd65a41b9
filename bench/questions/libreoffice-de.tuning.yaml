# Model-written and model-labelled. The half that ranking is tuned on.
- query: "Wie kann ich die erste Zeile beim Scrollen festhalten?"
  pages: [/de/text/scalc/guide/line_fix, /de/text/scalc/01/07090000]
  answers: ["fixieren"]
- query: "Wie erstelle ich ein Inhaltsverzeichnis?"
  pages: [/de/text/swriter/guide/indices_toc]
  answers: ["Einfügen – Verzeichnis"]
- query: "Wie viele Wörter hat mein Text?"
  pages: [/de/text/swriter/guide/words_count, /de/text/swriter/01/06040000]
  answers: ["Wörter zählen", "Wortzählung"]
- query: "Wie kann ich doppelte Einträge aus einer Tabelle entfernen?"
  pages: [/de/text/scalc/guide/remove_duplicates]
  answers: ["Keine Duplikate", "Standardfilter"]
- query: "Wie mache ich einen Zeilenumbruch in einer Zelle?"
  pages: [/de/text/scalc/guide/text_wrap]
  answers: ["Eingabe", "Automatischer Zeilenumbruch"]
- query: "Wie kann ich zwei Versionen eines Dokuments miteinander vergleichen?"
  pages: [/de/text/shared/guide/redlining_doccompare, /de/text/shared/01/02240000]
  answers: ["Dokument vergleichen"]
- query: "Wie tausche ich Zeilen und Spalten?"
  pages: [/de/text/scalc/guide/table_rotate]
  answers: ["Transponieren"]
- query: "Wie drucke ich ohne Farbe?"
  pages: [/de/text/shared/guide/print_blackwhite]
  answers: ["Graustufen", "Schwarz"]
- query: "Wie kann ich die Überschriftenzeile auf jeder Seite drucken?"
  pages: [/de/text/scalc/guide/print_title_row]
  answers: ["Wiederholungszeile", "Druckbereiche"]
- query: "Wie ändere ich die Reihenfolge der Folien?"
  pages: [/de/text/simpress/guide/arrange_slides]
  answers: ["Foliensortierung", "ziehen"]
- query: "Wie erstelle ich eine Auswahlliste in einer Zelle?"
  pages: [/de/text/scalc/guide/validity, /de/text/scalc/01/12120100]
  answers: ["Gültigkeit", "Zellbereich"]
- query: "Wie unterschreibe ich ein Dokument digital?"
  pages:
    [
      /de/text/shared/guide/digitalsign_send,
      /de/text/shared/guide/digital_signatures,
      /de/text/shared/01/digitalsignatures,
    ]
  answers: ["Digitale Signaturen", "Zertifikat"]
- query: "Wie füge ich ein Wasserzeichen ein?"
  pages: [/de/text/swriter/01/watermark]
  answers: ["Format – Wasserzeichen"]
- query: "Wie öffne ich eine CSV-Datei mit Semikolon als Trennzeichen?"
  pages: [/de/text/scalc/guide/csv_files, /de/text/shared/00/00000208, /de/text/scalc/guide/csv_formula]
  answers: ["Trennoptionen", "Feldtrenner", "Textimport"]
- query: "Wie färbe ich negative Zahlen rot?"
  pages: [/de/text/scalc/guide/cellstyle_minusvalue, /de/text/shared/01/05020301, /de/text/shared/01/05020300]
  answers: ["in Rot", "[RED]"]
- query: "SVERWEIS Syntax"
  pages: [/de/text/scalc/01/04060109]
  answers: ["Suchkriterium"]
  kind: keywords
- query: "QR-Code"
  pages: [/de/text/shared/guide/qrcode]
  answers: ["Barcode"]
  kind: keywords
- query: "Fussnote einfuegen"
  pages: [/de/text/swriter/guide/footnote_usage, /de/text/swriter/01/04030000]
  answers: ["Einfügen – Fuß"]
  kind: keywords
- query: "Zielwertsuche"
  pages: [/de/text/scalc/guide/goalseek, /de/text/scalc/01/06040000]
  answers: ["Variable", "Gleichung"]
  kind: keywords
- query: "Etiketten drucken"
  pages: [/de/text/shared/guide/labels, /de/text/shared/guide/labels_database]
  answers: ["Neu"]
  kind: keywords
