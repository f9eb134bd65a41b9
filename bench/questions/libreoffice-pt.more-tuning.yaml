# Model-written and model-labelled. Written later, to keep tuning from fitting a few questions.
- query: "Como aumentar a altura de uma linha?"
  pages: [/pt-BR/text/scalc/guide/row_height]
  answers: ["Arraste", "Altura"]
- query: "Como inserir um símbolo que não está no teclado?"
  pages: [/pt-BR/text/shared/guide/insert_specialchar, /pt-BR/text/shared/01/04100000]
  answers: ["Inserir - Caractere"]
- query: "Como aceitar as alterações feitas por um revisor?"
  pages: [/pt-BR/text/shared/guide/redlining_accept, /pt-BR/text/shared/01/02230400]
  answers: ["Gerenciar", "Aceitar"]
- query: "Como definir um modelo como padrão para novos documentos?"
  pages:
    [
      /pt-BR/text/shared/guide/standard_template,
      /pt-BR/text/shared/guide/template_manager,
      /pt-BR/text/shared/guide/manage_templates,
    ]
  answers: ["Definir como"]
- query: "Como filtrar os dados de uma planilha?"
  pages: [/pt-BR/text/scalc/guide/autofilter, /pt-BR/text/scalc/guide/database_filter, /pt-BR/text/scalc/guide/filters]
  answers: ["Autofiltro", "Filtro padrão"]
- query: "Como começar uma página nova no texto?"
  pages: [/pt-BR/text/swriter/guide/page_break, /pt-BR/text/swriter/01/04010000]
  answers: ["Enter", "Quebra"]
- query: "Como colocar uma cor de fundo na página?"
  pages: [/pt-BR/text/swriter/guide/pagebackground, /pt-BR/text/shared/guide/background]
  answers: ["Área", "Plano de fundo"]
- query: "Como criar um link para um site?"
  pages: [/pt-BR/text/shared/guide/hyperlink_insert, /pt-BR/text/shared/02/09070100, /pt-BR/text/shared/02/09070000]
  answers: ["Hiperlink", "Hyperlink"]
- query: "Como mostrar as fórmulas em vez dos resultados?"
  pages: [/pt-BR/text/scalc/guide/formula_value]
  answers: ["Fórmulas"]
- query: "Como imprimir só uma parte da planilha?"
  pages: [/pt-BR/text/scalc/guide/printranges]
  answers: ["Intervalos de impressão"]
- query: "Como mudar o número de casas decimais?"
  pages: [/pt-BR/text/scalc/guide/format_value, /pt-BR/text/scalc/guide/rounding_numbers]
  answers: ["Casas decimais", "casa decimal"]
- query: "Como colocar efeitos de transição entre slides?"
  pages: [/pt-BR/text/simpress/guide/animated_slidechange, /pt-BR/text/simpress/01/06040000]
  answers: ["Transição de slide"]
- query: "Como numerar os capítulos?"
  pages: [/pt-BR/text/swriter/guide/chapter_numbering, /pt-BR/text/swriter/01/06060000]
  answers: ["Ferramentas - Numeração"]
- query: "Como fazer uma bibliografia?"
  pages: [/pt-BR/text/swriter/guide/indices_literature]
  answers: ["banco de dados bibliogr"]
- query: "Como ter cabeçalhos diferentes em páginas pares e ímpares?"
  pages: [/pt-BR/text/swriter/guide/even_odd_sdw, /pt-BR/text/swriter/guide/header_pagestyles]
  answers: ["estilo"]
- query: "Como dar um nome a um intervalo de células?"
  pages: [/pt-BR/text/scalc/guide/value_with_name, /pt-BR/text/scalc/01/04070100]
  answers: ["Definir"]
- query: "Como evitar que duas palavras fiquem em linhas separadas?"
  pages: [/pt-BR/text/shared/guide/space_hyphen]
  answers: ["espaço"]
- query: "Como fazer um organograma?"
  pages: [/pt-BR/text/simpress/guide/orgchart]
  answers: ["conector", "forma"]
- query: "Como mandar o documento por e-mail?"
  pages: [/pt-BR/text/shared/guide/email, /pt-BR/text/shared/01/01160200]
  answers: ["Enviar"]
- query: "Como usar dados de outra planilha numa fórmula?"
  pages: [/pt-BR/text/scalc/guide/cellreferences]
  answers: ["referência"]
