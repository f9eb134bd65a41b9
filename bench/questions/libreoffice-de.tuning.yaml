# Model-written and model-labelled. The half that ranking is tuned on.
- query: "Wie kann ich die erste Zeile beim Scrollen festhalten?"
  pages: [/text/scalc/guide/line_fix, /text/scalc/01/07090000]
  answers: ["fixieren"]
- query: "Wie erstelle ich ein Inhaltsverzeichnis?"
  pages: [/text/swriter/guide/indices_toc]
  answers: ["Einfügen – Verzeichnis"]
- query: "Wie viele Wörter hat mein Text?"
  pages: [/text/swriter/guide/words_count, /text/swriter/01/06040000]
  answers: ["Wörter zählen", "Wortzählung"]
- query: "Wie kann ich doppelte Einträge aus einer Tabelle entfernen?"
  pages: [/text/scalc/guide/remove_duplicates]
  answers: ["Keine Duplikate", "Standardfilter"]
- query: "Wie mache ich einen Zeilenumbruch in einer Zelle?"
  pages: [/text/scalc/guide/text_wrap]
  answers: ["Eingabe", "Automatischer Zeilenumbruch"]
- query: "Wie kann ich zwei Versionen eines Dokuments miteinander vergleichen?"
  pages: [/text/shared/guide/redlining_doccompare, /text/shared/01/02240000]
  answers: ["Dokument vergleichen"]
- query: "Wie tausche ich Zeilen und Spalten?"
  pages: [/text/scalc/guide/table_rotate]
  answers: ["Transponieren"]
- query: "Wie drucke ich ohne Farbe?"
  pages: [/text/shared/guide/print_blackwhite]
  answers: ["Graustufen", "Schwarz"]
- query: "Wie kann ich die Überschriftenzeile auf jeder Seite drucken?"
  pages: [/text/scalc/guide/print_title_row]
  answers: ["Wiederholungszeile", "Druckbereiche"]
- query: "Wie ändere ich die Reihenfolge der Folien?"
  pages: [/text/simpress/guide/arrange_slides]
  answers: ["Foliensortierung", "ziehen"]
- query: "Wie erstelle ich eine Auswahlliste in einer Zelle?"
  pages: [/text/scalc/guide/validity, /text/scalc/01/12120100]
  answers: ["Gültigkeit", "Zellbereich"]
- query: "Wie unterschreibe ich ein Dokument digital?"
  pages: [/text/shared/guide/digitalsign_send, /text/shared/guide/digital_signatures, /text/shared/01/digitalsignatures]
  answers: ["Digitale Signaturen", "Zertifikat"]
- query: "Wie füge ich ein Wasserzeichen ein?"
  pages: [/text/swriter/01/watermark]
  answers: ["Format – Wasserzeichen"]
- query: "Wie öffne ich eine CSV-Datei mit Semikolon als Trennzeichen?"
  pages: [/text/scalc/guide/csv_files, /text/shared/00/00000208, /text/scalc/guide/csv_formula]
  answers: ["Trennoptionen", "Feldtrenner", "Textimport"]
- query: "Wie färbe ich negative Zahlen rot?"
  pages: [/text/scalc/guide/cellstyle_minusvalue, /text/shared/01/05020301, /text/shared/01/05020300]
  answers: ["in Rot", "[RED]"]
- query: "SVERWEIS Syntax"
  pages: [/text/scalc/01/04060109]
  answers: ["Suchkriterium"]
  kind: keywords
- query: "QR-Code"
  pages: [/text/shared/guide/qrcode]
  answers: ["Barcode"]
  kind: keywords
- query: "Fussnote einfuegen"
  pages: [/text/swriter/guide/footnote_usage, /text/swriter/01/04030000]
  answers: ["Einfügen – Fuß"]
  kind: keywords
- query: "Zielwertsuche"
  pages: [/text/scalc/guide/goalseek, /text/scalc/01/06040000]
  answers: ["Variable", "Gleichung"]
  kind: keywords
- query: "Etiketten drucken"
  pages: [/text/shared/guide/labels, /text/shared/guide/labels_database]
  answers: ["Neu"]
  kind: keywords
