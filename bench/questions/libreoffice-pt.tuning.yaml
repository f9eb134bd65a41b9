# Model-written and model-labelled. The half that ranking is tuned on.
- query: "Como deixo a primeira linha fixa ao rolar a planilha?"
  pages: [/pt-BR/text/scalc/guide/line_fix, /pt-BR/text/scalc/01/07090000]
  answers: ["Congelar", "Fixar"]
- query: "Como faço um sumário automático?"
  pages: [/pt-BR/text/swriter/guide/indices_toc]
  answers: ["Sumário e índice", "Sumário, índice"]
- query: "Como saber quantas palavras tem o meu texto?"
  pages: [/pt-BR/text/swriter/guide/words_count, /pt-BR/text/swriter/01/06040000]
  answers: ["Contagem de palavras", "barra de status"]
- query: "Como tirar valores duplicados de uma coluna?"
  pages: [/pt-BR/text/scalc/guide/remove_duplicates]
  answers: ["Filtro padrão", "Sem duplica"]
- query: "Como quebrar a linha dentro de uma célula?"
  pages: [/pt-BR/text/scalc/guide/text_wrap]
  answers: ["Enter"]
- query: "Como ver as diferenças entre duas versões de um documento?"
  pages:
    [
      /pt-BR/text/shared/guide/redlining_doccompare,
      /pt-BR/text/shared/01/02240000,
      /pt-BR/text/shared/guide/redlining_versions,
      /pt-BR/text/shared/01/01190000,
    ]
  answers: ["Comparar"]
- query: "Como transformar linhas em colunas?"
  pages: [/pt-BR/text/scalc/guide/table_rotate]
  answers: ["Transpor"]
- query: "Como imprimir sem cores?"
  pages: [/pt-BR/text/shared/guide/print_blackwhite]
  answers: ["cinza", "preto"]
- query: "Como repetir o cabeçalho da planilha em todas as páginas impressas?"
  pages: [/pt-BR/text/scalc/guide/print_title_row]
  answers: ["Linhas a repetir", "Intervalos de impressão"]
- query: "Como mudo a ordem dos slides?"
  pages: [/pt-BR/text/simpress/guide/arrange_slides]
  answers: ["Organizador de slides", "arraste"]
- query: "Como limitar os valores que podem ser digitados numa célula?"
  pages: [/pt-BR/text/scalc/guide/validity, /pt-BR/text/scalc/01/12120100, /pt-BR/text/scalc/01/12120000]
  answers: ["Valida"]
- query: "Como assinar um documento digitalmente?"
  pages:
    [
      /pt-BR/text/shared/guide/digitalsign_send,
      /pt-BR/text/shared/guide/digital_signatures,
      /pt-BR/text/shared/01/digitalsignatures,
    ]
  answers: ["Assinaturas digitais", "certificado"]
- query: "Como colocar uma marca d'água?"
  pages: [/pt-BR/text/swriter/01/watermark]
  answers: ["Formatar - Marca d"]
- query: "Como mudar o nome de uma planilha?"
  pages: [/pt-BR/text/scalc/guide/rename_table, /pt-BR/text/scalc/01/05050100]
  answers: ["Renomear"]
- query: "Como mostrar os números negativos em vermelho?"
  pages: [/pt-BR/text/scalc/guide/cellstyle_minusvalue, /pt-BR/text/shared/01/05020301, /pt-BR/text/shared/01/05020300]
  answers: ["[RED]", "Formatar - Células"]
- query: "PROCV sintaxe"
  pages: [/pt-BR/text/scalc/01/04060109]
  answers: ["PROCV("]
  kind: keywords
- query: "código QR"
  pages: [/pt-BR/text/shared/guide/qrcode]
  answers: ["barras"]
  kind: keywords
- query: "inserir nota de rodapé"
  pages: [/pt-BR/text/swriter/guide/footnote_usage, /pt-BR/text/swriter/01/04030000]
  answers: ["Inserir - Nota"]
  kind: keywords
- query: "atingir meta"
  pages: [/pt-BR/text/scalc/guide/goalseek, /pt-BR/text/scalc/01/06040000]
  answers: ["variável", "equação"]
  kind: keywords
- query: "imprimir etiquetas"
  pages: [/pt-BR/text/shared/guide/labels, /pt-BR/text/shared/guide/labels_database]
  answers: ["Novo"]
  kind: keywords
