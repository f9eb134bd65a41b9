# Model-written and model-labelled. Set aside before tuning: measure with these, never tune on them.
- query: "Como coloco o número da página no rodapé?"
  pages: [/pt-BR/text/swriter/guide/footer_pagenumber, /pt-BR/text/swriter/guide/pagenumbers]
  answers: ["Inserir - Número", "Inserir - Campo"]
- query: "Como deixar só uma página em paisagem?"
  pages: [/pt-BR/text/swriter/guide/pageorientation]
  answers: ["estilo de página"]
- query: "Como manter o zero à esquerda de um número?"
  pages: [/pt-BR/text/scalc/guide/integer_leading_zero]
  answers: ["apóstrofo", "Zeros à esquerda"]
- query: "Como impedir que alguém altere as células?"
  pages: [/pt-BR/text/scalc/guide/cell_protect]
  answers: ["Proteger planilha", "Proteção de célula"]
- query: "Como salvar um arquivo no formato do Word?"
  pages: [/pt-BR/text/shared/guide/export_ms, /pt-BR/text/shared/guide/ms_user]
  answers: ["Salvar como", "tipo de arquivo"]
- query: "Como enviar a mesma carta para vários destinatários?"
  pages: [/pt-BR/text/swriter/guide/form_letters_main, /pt-BR/text/swriter/01/mailmerge00]
  answers: ["mala direta"]
- query: "Como gravo uma macro?"
  pages: [/pt-BR/text/shared/guide/macro_recording]
  answers: ["Gravar macro"]
- query: "Como fazer o programa salvar sozinho a cada poucos minutos?"
  pages: [/pt-BR/text/shared/guide/doc_autosave, /pt-BR/text/shared/optionen/01010200]
  answers: ["autorrecuperação", "recuperação automática"]
- query: "Como apagar uma palavra que adicionei ao dicionário?"
  pages: [/pt-BR/text/swriter/guide/delete_from_dict]
  answers: ["Excluir"]
- query: "Como evitar que endereços da internet virem links automaticamente?"
  pages: [/pt-BR/text/shared/guide/autocorr_url, /pt-BR/text/swriter/guide/auto_off]
  answers: ["Reconhecimento de URL", "Ctrl+Z"]
- query: "Como girar o texto de uma célula?"
  pages: [/pt-BR/text/scalc/guide/text_rotate, /pt-BR/text/shared/01/05340300]
  answers: ["Alinhamento", "rotação", "Orientação"]
- query: "Como calcular os dias úteis entre duas datas?"
  pages: [/pt-BR/text/scalc/01/func_networkdays, /pt-BR/text/scalc/01/func_networkdays.intl]
  answers: ["DIATRABALHOTOTAL"]
- query: "Como passar um texto todo para maiúsculas?"
  pages: [/pt-BR/text/swriter/guide/text_capital]
  answers: ["Formatar - Texto", "Formatar - Caractere"]
- query: "Como juntar várias células em uma só?"
  pages:
    [
      /pt-BR/text/scalc/guide/table_cellmerge,
      /pt-BR/text/swriter/guide/table_cellmerge,
      /pt-BR/text/scalc/01/05060000,
      /pt-BR/text/shared/01/05100100,
    ]
  answers: ["Mesclar"]
- query: "Como ponho uma legenda numa figura?"
  pages: [/pt-BR/text/swriter/guide/captions, /pt-BR/text/swriter/01/04060000]
  answers: ["Inserir - Legenda"]
- query: "criar tabela dinamica"
  pages: [/pt-BR/text/scalc/guide/datapilot_createtable]
  answers: ["Inserir - Tabela dinâmica"]
  kind: keywords
- query: "formatacao condicional"
  pages: [/pt-BR/text/scalc/guide/cellstyle_conditional, /pt-BR/text/scalc/01/05120000]
  answers: ["condição", "condições"]
  kind: keywords
- query: "evitar hifenização"
  pages: [/pt-BR/text/swriter/guide/hyphen_prevent]
  answers: ["sinal de igual", "dicionário"]
  kind: keywords
- query: "lista de expressões regulares"
  pages: [/pt-BR/text/shared/01/02100001]
  answers: ["caractere"]
  kind: keywords
- query: "senha exportar PDF"
  pages: [/pt-BR/text/shared/01/ref_pdf_export_security, /pt-BR/text/shared/01/ref_pdf_export]
  answers: ["Definir senhas"]
  kind: keywords
