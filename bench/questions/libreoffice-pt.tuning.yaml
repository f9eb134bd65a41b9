# Model-written and model-labelled. The half that ranking is tuned on.
- query: "Como deixo a primeira linha fixa ao rolar a planilha?"
  pages: [/text/scalc/guide/line_fix, /text/scalc/01/07090000]
  answers: ["Congelar", "Fixar"]
- query: "Como faço um sumário automático?"
  pages: [/text/swriter/guide/indices_toc]
  answers: ["Sumário e índice", "Sumário, índice"]
- query: "Como saber quantas palavras tem o meu texto?"
  pages: [/text/swriter/guide/words_count, /text/swriter/01/06040000]
  answers: ["Contagem de palavras", "barra de status"]
- query: "Como tirar valores duplicados de uma coluna?"
  pages: [/text/scalc/guide/remove_duplicates]
  answers: ["Filtro padrão", "Sem duplica"]
- query: "Como quebrar a linha dentro de uma célula?"
  pages: [/text/scalc/guide/text_wrap]
  answers: ["Enter"]
- query: "Como ver as diferenças entre duas versões de um documento?"
  pages:
    [
      /text/shared/guide/redlining_doccompare,
      /text/shared/01/02240000,
      /text/shared/guide/redlining_versions,
      /text/shared/01/01190000,
    ]
  answers: ["Comparar"]
- query: "Como transformar linhas em colunas?"
  pages: [/text/scalc/guide/table_rotate]
  answers: ["Transpor"]
- query: "Como imprimir sem cores?"
  pages: [/text/shared/guide/print_blackwhite]
  answers: ["cinza", "preto"]
- query: "Como repetir o cabeçalho da planilha em todas as páginas impressas?"
  pages: [/text/scalc/guide/print_title_row]
  answers: ["Linhas a repetir", "Intervalos de impressão"]
- query: "Como mudo a ordem dos slides?"
  pages: [/text/simpress/guide/arrange_slides]
  answers: ["Organizador de slides", "arraste"]
- query: "Como limitar os valores que podem ser digitados numa célula?"
  pages: [/text/scalc/guide/validity, /text/scalc/01/12120100, /text/scalc/01/12120000]
  answers: ["Valida"]
- query: "Como assinar um documento digitalmente?"
  pages: [/text/shared/guide/digitalsign_send, /text/shared/guide/digital_signatures, /text/shared/01/digitalsignatures]
  answers: ["Assinaturas digitais", "certificado"]
- query: "Como colocar uma marca d'água?"
  pages: [/text/swriter/01/watermark]
  answers: ["Formatar - Marca d"]
- query: "Como mudar o nome de uma planilha?"
  pages: [/text/scalc/guide/rename_table, /text/scalc/01/05050100]
  answers: ["Renomear"]
- query: "Como mostrar os números negativos em vermelho?"
  pages: [/text/scalc/guide/cellstyle_minusvalue, /text/shared/01/05020301, /text/shared/01/05020300]
  answers: ["[RED]", "Formatar - Células"]
- query: "PROCV sintaxe"
  pages: [/text/scalc/01/04060109]
  answers: ["PROCV("]
  kind: keywords
- query: "código QR"
  pages: [/text/shared/guide/qrcode]
  answers: ["barras"]
  kind: keywords
- query: "inserir nota de rodapé"
  pages: [/text/swriter/guide/footnote_usage, /text/swriter/01/04030000]
  answers: ["Inserir - Nota"]
  kind: keywords
- query: "atingir meta"
  pages: [/text/scalc/guide/goalseek, /text/scalc/01/06040000]
  answers: ["variável", "equação"]
  kind: keywords
- query: "imprimir etiquetas"
  pages: [/text/shared/guide/labels, /text/shared/guide/labels_database]
  answers: ["Novo"]
  kind: keywords
