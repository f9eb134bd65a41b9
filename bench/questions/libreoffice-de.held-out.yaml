# Model-written and model-labelled. Set aside before tuning: measure with these, never tune on them.
- query: "Wie bekomme ich Seitenzahlen in die Fußzeile?"
  pages: [/text/swriter/guide/footer_pagenumber, /text/swriter/guide/pagenumbers]
  answers: ["Seitennummer"]
- query: "Wie drehe ich eine einzelne Seite ins Querformat?"
  pages: [/text/swriter/guide/pageorientation]
  answers: ["Seitenvorlage"]
- query: "Wie verhindere ich, dass führende Nullen verschwinden?"
  pages: [/text/scalc/guide/integer_leading_zero]
  answers: ["Hochkomma"]
- query: "Wie schütze ich Zellen vor Änderungen?"
  pages: [/text/scalc/guide/cell_protect]
  answers: ["Tabelle schützen", "Zellschutz"]
- query: "Wie speichere ich ein Dokument im Word-Format?"
  pages: [/text/shared/guide/export_ms, /text/shared/guide/ms_user]
  answers: ["Speichern unter", "Dateityp"]
- query: "Wie schreibe ich einen Serienbrief?"
  pages: [/text/swriter/guide/form_letters_main, /text/swriter/01/mailmerge00]
  answers: ["Assistent"]
- query: "Wie nehme ich ein Makro auf?"
  pages: [/text/shared/guide/macro_recording]
  answers: ["Makro aufzeichnen"]
- query: "Wie lasse ich das Programm alle paar Minuten automatisch sichern?"
  pages: [/text/shared/guide/doc_autosave, /text/shared/optionen/01010200]
  answers: ["AutoWiederherstellung"]
- query: "Wie lösche ich ein Wort aus meinem Wörterbuch?"
  pages: [/text/swriter/guide/delete_from_dict]
  answers: ["Linguistik"]
- query: "Wie verhindere ich, dass Internetadressen automatisch zu Links werden?"
  pages: [/text/shared/guide/autocorr_url, /text/swriter/guide/auto_off]
  answers: ["URL-Erkennung", "URL erkennen", "Strg+Z"]
- query: "Wie setze ich Text hoch, etwa für Quadratmeter?"
  pages: [/text/swriter/guide/subscript, /text/scalc/guide/super_subscript]
  answers: ["Hochgestellt"]
- query: "Wie berechne ich die Anzahl der Arbeitstage zwischen zwei Daten?"
  pages: [/text/scalc/01/func_networkdays, /text/scalc/01/func_networkdays.intl]
  answers: ["NETTOARBEITSTAGE"]
- query: "Wie kann ich die automatische Nummerierung abschalten?"
  pages: [/text/shared/guide/numbering_stop, /text/swriter/guide/auto_numbering, /text/swriter/guide/auto_off]
  answers: ["AutoKorrektur", "Eingabetaste"]
- query: "Wie verbinde ich mehrere Zellen zu einer?"
  pages:
    [
      /text/scalc/guide/table_cellmerge,
      /text/swriter/guide/table_cellmerge,
      /text/scalc/01/05060000,
      /text/shared/01/05100100,
    ]
  answers: ["Zellen verbinden"]
- query: "Wie drucke ich ein Heft zum Falten?"
  pages: [/text/swriter/guide/print_brochure]
  answers: ["Broschüre", "Prospekt"]
- query: "Pivot-Tabelle erstellen"
  pages: [/text/scalc/guide/datapilot_createtable]
  answers: ["Einfügen – Pivot-Tabelle"]
  kind: keywords
- query: "bedingte Formatierung"
  pages: [/text/scalc/guide/cellstyle_conditional, /text/scalc/01/05120000]
  answers: ["Bedingung"]
  kind: keywords
- query: "Silbentrennung verhindern"
  pages: [/text/swriter/guide/hyphen_prevent]
  answers: ["Gleichheitszeichen", "Wörterbuch"]
  kind: keywords
- query: "reguläre Ausdrücke Liste"
  pages: [/text/shared/01/02100001]
  answers: ["Zeichen"]
  kind: keywords
- query: "PDF Export Kennwort"
  pages: [/text/shared/01/ref_pdf_export_security, /text/shared/01/ref_pdf_export]
  answers: ["Kennwörter setzen"]
  kind: keywords
