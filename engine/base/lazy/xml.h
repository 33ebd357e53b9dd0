/* The functions of libxml2 that runkey uses. The first call loads the library. */
#pragma once

#include "engine/base/lazy/load.h"

#include <libxml/HTMLparser.h>
#include <libxml/xmlreader.h>

#define htmlReadDoc LAZY(xml2, htmlReadDoc)
#define xmlBufferCat LAZY(xml2, xmlBufferCat)
#define xmlBufferContent LAZY(xml2, xmlBufferContent)
#define xmlBufferCreate LAZY(xml2, xmlBufferCreate)
#define xmlBufferFree LAZY(xml2, xmlBufferFree)
#define xmlBufferSetAllocationScheme LAZY(xml2, xmlBufferSetAllocationScheme)
#define xmlChildElementCount LAZY(xml2, xmlChildElementCount)
#define xmlDetectCharEncoding LAZY(xml2, xmlDetectCharEncoding)
#define xmlDocGetRootElement LAZY(xml2, xmlDocGetRootElement)
#define xmlFirstElementChild LAZY(xml2, xmlFirstElementChild)
#define xmlFreeDoc LAZY(xml2, xmlFreeDoc)
#define xmlFreeTextReader LAZY(xml2, xmlFreeTextReader)
#define xmlGetCharEncodingName LAZY(xml2, xmlGetCharEncodingName)
#define xmlGetLineNo LAZY(xml2, xmlGetLineNo)
#define xmlHasProp LAZY(xml2, xmlHasProp)
#define xmlIsBlankNode LAZY(xml2, xmlIsBlankNode)
#define xmlNextElementSibling LAZY(xml2, xmlNextElementSibling)
#define xmlNodeDump LAZY(xml2, xmlNodeDump)
#define xmlReaderForIO LAZY(xml2, xmlReaderForIO)
#define xmlSetGenericErrorFunc LAZY(xml2, xmlSetGenericErrorFunc)
#define xmlTextReaderConstLocalName LAZY(xml2, xmlTextReaderConstLocalName)
#define xmlTextReaderConstValue LAZY(xml2, xmlTextReaderConstValue)
#define xmlTextReaderCurrentNode LAZY(xml2, xmlTextReaderCurrentNode)
#define xmlTextReaderDepth LAZY(xml2, xmlTextReaderDepth)
#define xmlTextReaderExpand LAZY(xml2, xmlTextReaderExpand)
#define xmlTextReaderIsEmptyElement LAZY(xml2, xmlTextReaderIsEmptyElement)
#define xmlTextReaderMoveToElement LAZY(xml2, xmlTextReaderMoveToElement)
#define xmlTextReaderMoveToNextAttribute LAZY(xml2, xmlTextReaderMoveToNextAttribute)
#define xmlTextReaderNext LAZY(xml2, xmlTextReaderNext)
#define xmlTextReaderNodeType LAZY(xml2, xmlTextReaderNodeType)
#define xmlTextReaderRead LAZY(xml2, xmlTextReaderRead)
#define xmlTextReaderSetStructuredErrorHandler LAZY(xml2, xmlTextReaderSetStructuredErrorHandler)
