# Model-written and model-labelled. Set aside before tuning: measure with these, never tune on them.
- query: "Wie bekomme ich Seitenzahlen in die Fußzeile?"
  pages: [/de/text/swriter/guide/footer_pagenumber, /de/text/swriter/guide/pagenumbers]
  answers: ["Seitennummer"]
- query: "Wie drehe ich eine einzelne Seite ins Querformat?"
  pages: [/de/text/swriter/guide/pageorientation]
  answers: ["Seitenvorlage"]
- query: "Wie verhindere ich, dass führende Nullen verschwinden?"
  pages: [/de/text/scalc/guide/integer_leading_zero]
  answers: ["Hochkomma"]
- query: "Wie schütze ich Zellen vor Änderungen?"
  pages: [/de/text/scalc/guide/cell_protect]
  answers: ["Tabelle schützen", "Zellschutz"]
- query: "Wie speichere ich ein Dokument im Word-Format?"
  pages: [/de/text/shared/guide/export_ms, /de/text/shared/guide/ms_user]
  answers: ["Speichern unter", "Dateityp"]
- query: "Wie schreibe ich einen Serienbrief?"
  pages: [/de/text/swriter/guide/form_letters_main, /de/text/swriter/01/mailmerge00]
  answers: ["Assistent"]
- query: "Wie nehme ich ein Makro auf?"
  pages: [/de/text/shared/guide/macro_recording]
  answers: ["Makro aufzeichnen"]
- query: "Wie lasse ich das Programm alle paar Minuten automatisch sichern?"
  pages: [/de/text/shared/guide/doc_autosave, /de/text/shared/optionen/01010200]
  answers: ["AutoWiederherstellung"]
- query: "Wie lösche ich ein Wort aus meinem Wörterbuch?"
  pages: [/de/text/swriter/guide/delete_from_dict]
  answers: ["Linguistik"]
- query: "Wie verhindere ich, dass Internetadressen automatisch zu Links werden?"
  pages: [/de/text/shared/guide/autocorr_url, /de/text/swriter/guide/auto_off]
  answers: ["URL-Erkennung", "URL erkennen", "Strg+Z"]
- query: "Wie setze ich Text hoch, etwa für Quadratmeter?"
  pages: [/de/text/swriter/guide/subscript, /de/text/scalc/guide/super_subscript]
  answers: ["Hochgestellt"]
- query: "Wie berechne ich die Anzahl der Arbeitstage zwischen zwei Daten?"
  pages: [/de/text/scalc/01/func_networkdays, /de/text/scalc/01/func_networkdays.intl]
  answers: ["NETTOARBEITSTAGE"]
- query: "Wie kann ich die automatische Nummerierung abschalten?"
  pages: [/de/text/shared/guide/numbering_stop, /de/text/swriter/guide/auto_numbering, /de/text/swriter/guide/auto_off]
  answers: ["AutoKorrektur", "Eingabetaste"]
- query: "Wie verbinde ich mehrere Zellen zu einer?"
  pages:
    [
      /de/text/scalc/guide/table_cellmerge,
      /de/text/swriter/guide/table_cellmerge,
      /de/text/scalc/01/05060000,
      /de/text/shared/01/05100100,
    ]
  answers: ["Zellen verbinden"]
- query: "Wie drucke ich ein Heft zum Falten?"
  pages: [/de/text/swriter/guide/print_brochure]
  answers: ["Broschüre", "Prospekt"]
- query: "Pivot-Tabelle erstellen"
  pages: [/de/text/scalc/guide/datapilot_createtable]
  answers: ["Einfügen – Pivot-Tabelle"]
  kind: keywords
- query: "bedingte Formatierung"
  pages: [/de/text/scalc/guide/cellstyle_conditional, /de/text/scalc/01/05120000]
  answers: ["Bedingung"]
  kind: keywords
- query: "Silbentrennung verhindern"
  pages: [/de/text/swriter/guide/hyphen_prevent]
  answers: ["Gleichheitszeichen", "Wörterbuch"]
  kind: keywords
- query: "reguläre Ausdrücke Liste"
  pages: [/de/text/shared/01/02100001]
  answers: ["Zeichen"]
  kind: keywords
- query: "PDF Export Kennwort"
  pages: [/de/text/shared/01/ref_pdf_export_security, /de/text/shared/01/ref_pdf_export]
  answers: ["Kennwörter setzen"]
  kind: keywords
